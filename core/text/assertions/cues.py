"""The phrases that start, end or only resemble a negation."""

from enum import IntEnum
from functools import cache
from itertools import product

from negspacy.termsets import termset


class Cue(IntEnum):
    BEFORE = 0
    """Negates what follows it: "no effusion"."""
    CLAUSE = 1
    """Negates a whole clause, verb and all: "I do not think that there is effusion"."""
    AFTER = 2
    """Negates its subject: "effusion is not seen"."""
    EITHER = 3
    """Can stand on either side: "absent flow", "flow is absent"."""
    ANSWER = 4
    """Negates a heading or subject, and nothing otherwise: "effusion: none"."""
    RESULT = 5
    """Negates a named test or sign: "Murphy sign is negative", but not "the chest is negative"."""
    SUFFIX = 6
    """Negates one word: "pain-free"."""
    STOP = 7
    """Negates nothing and ends any scope: "but", and look-alikes such as "cannot be excluded"."""


SEEN = """seen identified visualized visualised demonstrated present noted detected appreciated
evident visible apparent observed found shown depicted discernible identifiable detectable
appreciable elicited palpated palpable heard reported suspected redemonstrated"""

# In a phrase, the first word of each line stands for all the others.
_ALIKE = [
    "no without neither nor w/o",
    """not n't cannot can't isn't aren't wasn't weren't doesn't don't didn't hasn't haven't hadn't
    couldn't won't never cant dont doesnt didnt isnt arent wasnt werent couldnt""",
    "isn aren wasn weren doesn don didn hasn haven hadn couldn can",
    "be been being",
    SEEN,
    """clearly definitely definitively convincingly confidently entirely completely totally fully
    currently again reliably readily directly separately radiographically
    sonographically absolutely""",
    "well adequately optimally",
    "definite convincing obvious overt compelling any",
    """radiographic sonographic mammographic scintigraphic angiographic echocardiographic metabolic
    electrocardiographic ultrasound ct mr mri imaging clinical objective specific gross direct""",
    "evidence sign signs finding findings features suggestion indication complaint complaints",
    "of for",
    "suggest indicate support",
    "suggestive suggesting indicative suspicious concerning consistent compatible associated",
    """show reveal demonstrate exhibit identify see detect have had having develop report endorse
    contain""",
    "think believe feel suspect",
    "denies deny denied denying",
    "fails fail failed",
    "exclude excluding",
    "assessed evaluated characterized characterised determined measured imaged included",
    "previously earlier",
    "prior previous preceding comparison last old",
    "nearly almost partially partly largely mostly incompletely near partial incomplete",
    "resolved disappeared",
    "resolution disappearance",
    "document ensure confirm assess verify",
    "may might",
    "negative neg",
]
_HEAD_OF = {word: line.split()[0] for line in _ALIKE for word in line.split()}

# A bar divides choices, and a question mark follows a word that may be missing.
_PHRASES = {
    Cue.BEFORE: """no; not; denies; no longer; w / o; negative of; unremarkable of; rather than
        no|denies definite|clear? radiographic? evidence of; no|denies definite
        denies show show? definite?; not show definite; not seen definite|a|an
        no definite? radiographic|secondary? evidence to suggest
        no definite? evidence suggestive of|with?; no definite? evidence or evidence of
        not|fails to? show; not show definite? radiographic? evidence of; not suggestive of|with
        absence|lack|devoid|free of; free from; lacks|lacking; clear of; ruled out of
        complete|interval? resolution of; no known""",
    Cue.CLAUSE: "not think; denies that; not appear|seem that; no evidence that",
    Cue.AFTER: """not clearly|otherwise|now? be? clearly? seen; no longer be? clearly? seen
        unlikely; can be clearly? excluded; can be ruled out; none seen""",
    Cue.EITHER: "absent; resolved; ruled out",
    Cue.ANSWER: "none; nil; excluded",
    Cue.RESULT: "negative",
    Cue.SUFFIX: "free",
    Cue.STOP: """not clearly|yet? be? clearly? exclude|excluded|assessed|resolved|ruled|rule out?
        not possible|able to clearly? exclude|rule; be excluded; be ruled out; excluded from
        not be? as? well seen|assessed; not previously|as seen; not clearly? seen previously|before
        not clearly? seen on|in|at the? prior; not clear|sure|known whether|if|why
        nearly clearly|complete? resolved|resolution|absent; nearly - complete resolution
        document of? complete? resolution; no resolution; not possible
        below|beyond the resolution; spatial|temporal|limited resolution
        time - resolved; may not; if no|not; whether or not
        with and|or no; with and / or no; no and|or with; no doubt; not no
        none of; not just|least|all
        not otherwise specified; not limited to; not uncommon|unusual|unexpected; unlikely to
        no more|larger|greater|less|bigger|smaller|later than; no . of; not to mention
        whereas|while|whilst|despite|because|since|after|following|although|unless|until
        who|whose|whom|patient|where|when|given|besides|therefore|thus|hence|so|then
        other than; due to; status post; compared|relative to|with; account|explain
        positive of; complains|complained|presents|presented|admits|reports|endorses
        showing|demonstrating|revealing|;|—|•""",
}
_NOT_FROM_NEGSPACY = frozenset(
    # A question put to the radiologist is no answer, and uptake that "declined" is still there.
    {"evaluate for", "r/o", "ro", "versus", "doubt", "declined", "symptoms atypical"}
    # These do negate, or stand inside a finding.
    | {"no further", "without further", "without any further", "not extend", "not cause"}
    | {"not drain", "involving", "patient was not", "without difficulty", "no cause of"}
)


def head_of(word: str) -> str:
    return _HEAD_OF.get(word, word)


@cache
def cue_phrases() -> dict[tuple[str, ...], Cue]:
    """Each phrase in the words that `head_of` gives. Ours overrule negspacy's."""
    phrases = _negspacy_phrases()
    for cue, lines in _PHRASES.items():
        for pattern in lines.replace("\n", "; ").split("; "):
            choices = [
                slot.removesuffix("?").split("|") + [""] * slot.endswith("?")
                for slot in pattern.split()
            ]
            for words in product(*choices):
                phrases[tuple(head_of(word) for word in words if word)] = cue
    # Some tokenizers cut "isn't" at its apostrophe.
    cut = {("isn", "'", "t", *key[1:]): cue for key, cue in phrases.items() if key[0] == "not"}
    return phrases | cut


def _negspacy_phrases() -> dict[tuple[str, ...], Cue]:
    patterns = termset("en_clinical").get_patterns()
    kinds = {"preceding_negations": Cue.BEFORE}
    kinds |= dict.fromkeys(["pseudo_negations", "termination"], Cue.STOP)
    return {
        tuple(map(head_of, phrase.split())): cue
        for name, cue in kinds.items()
        for phrase in patterns[name]
        # "Rule out" asks a question too. "No change in" and "no cause for" are left to `scopes`.
        if phrase not in _NOT_FROM_NEGSPACY
        and not phrase.startswith("rule ")
        and not phrase.endswith(("change", "increase"))
        and not (name == "termination" and phrase.endswith((" of", " for")))
    }
