"""The words on which the rules of `lemmas` need a clinician's ruling."""

from ..text.words.lexicon import word_set

KEPT = word_set(
    # Not the past of leave, grind, wind, cleave...
    """ left ground wound cleft bore bit bound rebound overlay span lent dove rose shot slit lit sat
    fed led felt bent stuck frozen broken swollen torn shrunken sunken laden hidden blown drunk born
    overgrown known proven given could might would should"""
    # Latin that looks plural, but stands in a name or is used as it is.
    """ cava media data cornea vasa recta pylori pneumoniae ani oculi tali tarsi dura pia spinae
    influenzae tendineae vergae coli carpi uteri cerebri cerebelli mammae sellae latae minimi digiti
    vitae nasi cordis maria lata propria magna minora majora areae agenda opera genera stamina"""
    # Singular, or a different thing without the s.
    """ ascites diabetes herpes scabies rabies measles mumps rickets shingles hives caries facies
    series species feces faeces menses stapes teres talipes pes tabes fomites pons mons lens glans
    forceps news means lues adams graves wilms colles jones stokes perthes achilles sachs meigs
    downs charles james towards afterwards upwards downwards backwards inwards outwards onwards
    besides sometimes always perhaps whereas biceps pars dens vas corps sans phyllodes didelphys
    conniventes ehlers stenvers themselves odds ethics physics glasses siemens atlas pancreas psoas
    iliopsoas erysipelas douglas"""
    # Acronyms
    """ ards sirs pacs rads birads lirads tirads pirads orads mets melas pres les ues mrs sars mers
    vats dbs afs bps mls cns pns ras tos ams aas ads abs ros dds des ems ens ies ces nos pos ops pas
    las cas das"""
    # Findings and descriptions that the lexicon knows only as verbs.
    """ stranding scarring honeycombing scalloping blunting flattening layering tethering wedging
    notching cuffing fraying buckling bossing doming kinking splaying plugging shunting grafting
    nailing seeding bloating cramping guarding flushing drooling blurring pruning aliasing windowing
    remodeling remodelling restaging bridging ankylosing dissecting concerning enhancing pooling
    spotting mottling tunneling tunnelling twinkling streaking coning gating computed computerized
    computerised dilated distended sided walled gated collapsed engorged displaced calcified widened
    disseminated incarcerated extruded deviated obstructing hydrated
    necrotising sedated intubated extubated
    decompressed effaced demarcated encapsulated"""
)

PLAIN_VERBS = word_set(
    """ accompany admit advise affect allow appear apply appreciate arise ask assess associate
    attempt become begin believe bring buy calculate call carry cause change check come compare
    complain complete confirm consider consist contain continue cook correspond cough cover cry
    dance decrease define demonstrate deny depict describe detect determine develop diagnose discuss
    display document drink drive eat employ end enjoy enter estimate evaluate examine exceed exclude
    exist expect explain extend fall favor favour feel fly get give go grow happen hate help
    highlight hope identify illustrate improve include increase indicate inform interpret involve
    jump keep know laugh learn leave lie like listen live locate look love maintain make measure
    meet mention move need note observe obtain occur offer order outline pass pay perform persist
    place play point present produce project provide pull push reach read receive recommend record
    reflect remain remove repeat report represent request require resolve result return reveal
    review rule run say schedule see seem serve show sing sit sleep speak start stay stop study
    suffer suggest supply surround swim take talk taste teach tell think travel treat try turn
    undergo use visit visualise visualize wait walk want watch wear win work worsen write yield"""
)
"""Verbs whose -ing and -ed forms mean no more than the verb, though a dictionary lists them."""

_PAIRS = """
bases:base axes:axis leaves:leaf lives:life calves:calf halves:half doses:dose pelves:pelvis
phases:phase lenses:lens ellipses:ellipse analyses:analysis diagnoses:diagnosis crises:crisis
testes:testis naevi:naevus nevi:nevus nares:naris irides:iris epididymides:epididymis
criteria:criterion phenomena:phenomenon ganglia:ganglion mitochondria:mitochondrion
hila:hilum ostia:ostium antra:antrum cornua:cornu crura:crus genua:genu corpora:corpus
femora:femur viscera:viscus ossa:os ilia:ilium ischia:ischium labia:labium labra:labrum
septae:septum diverticulae:diverticulum diverticuli:diverticulum adnexae:adnexa cavae:cava
calices:calyx calyces:calyx rhonchi:rhonchus rami:ramus plicae:plica striae:stria
does:do fornices:fornix cms:cm mms:mm septas:septum ggos:ggo meds:med
mimicking:mimic mimicked:mimic
men:man women:woman found:find saw:see being:be dying:die lying:lie
suvs:suv lns:ln cts:ct mris:mri rois:roi cxrs:cxr
dvts:dvt utis:uti tias:tia avms:avm ekgs:ekg ecgs:ecg can't:cannot
"""
RULED = dict(pair.split(":") for pair in _PAIRS.split())
