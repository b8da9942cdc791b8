import pytest

import core
from benchmarks.findings import HELD_OUT, LABELS, coded_reports, scores
from core.findings.definitions import built_in

SAYS = {
    "The heart is mildly enlarged.": {"cardiomegaly"},
    "Normal heart size, enlarged pulmonary arteries.": set(),
    "Small effusion.": {"pleural effusion"},
    "Small pericardial effusion.": {"pericardial effusion"},
    "Pleural and pericardial effusions.": {"pleural effusion", "pericardial effusion"},
    "Moderate joint effusion.": {"joint effusion"},
    "The menisci are intact. Small effusion.": {"joint effusion"},
    "The liver is normal. Small right effusion.": {"pleural effusion"},
    "A 6 mm nodule in the right upper lobe.": {"lung nodule"},
    "The thyroid is heterogeneous, with a 9 mm nodule. Clear lungs and pleura.": {"thyroid nodule"},
    "Thyroid ultrasound. There is a solid nodule in the left lobe.": {"thyroid nodule"},
    "Lungs: clear. Liver: smooth. Kidneys: symmetric. A 3 cm mass on the left.": {"renal mass"},
    "The spine is straight. The lungs are expanded. Heart normal. Mild edema.": {"pulmonary edema"},
    "Cysts in the liver, spleen and both kidneys.": {"liver lesion", "renal cyst"},
    "Simple hepatic and renal cysts.": {"liver lesion", "renal cyst"},
    "The liver and kidneys contain cysts.": {"liver lesion", "renal cyst"},
    "Stones in the gallbladder and left kidney": {"gallstones", "urinary stone"},
    "Mass in the liver and pulmonary nodules.": {"liver lesion", "lung nodule"},
    "Cyst in the liver and the kidneys are normal.": {"liver lesion"},
    "Unremarkable liver, renal cysts.": {"renal cyst"},
    "Normal liver and renal cysts.": {"renal cyst"},
    "Ultrasound shows a hypoechoic nodule.": set(),
    "The shoulder dislocation has been reduced.": set(),
    "The dislocation has not been reduced.": {"dislocation"},
    "CT shows a 3 cm enhancing mass.": set(),
    "CT shows ground-glass opacities and a nodule.": {"ground-glass opacity", "lung nodule"},
    "A presacral mass.": set(),
    "Cerebral oedema.": {"cerebral edema"},
    "Pulmonary oedema.": {"pulmonary edema"},
    "Bone marrow edema.": {"bone marrow edema"},
    "Soft tissue edema.": set(),
    "There is mass effect.": {"mass effect"},
    "Anterior mediastinal mass.": {"mediastinal mass"},
    "A mass in the right upper lobe abuts the mediastinum.": {"lung mass"},
    "Fatty infiltration of the liver.": {"hepatic steatosis"},
    "Subcutaneous emphysema.": {"subcutaneous emphysema"},
    "Emphysematous cholecystitis.": {"cholecystitis"},
    "Known cystic fibrosis.": set(),
    "Left lower lobe collapse.": {"atelectasis"},
    "Subarachnoid haemorrhage.": {"subarachnoid hemorrhage", "intracranial hemorrhage"},
    "Fractures of the left fourth, fifth and sixth ribs.": {"rib fracture", "fracture"},
    "Fractured neck of femur.": {"hip fracture", "fracture"},
    "A calculus in the lower pole of the left kidney.": {"urinary stone"},
    "The gallbladder contains calculi.": {"gallstones"},
    "The lungs are free of air space disease.": set(),
    "Hematoma in the putamen.": {"intracranial hemorrhage", "hematoma"},
    "Enhancing mass in the frontal region with edema.": {"brain mass", "cerebral edema"},
    "Old right occipital infarct.": {"cerebral infarct"},
    "A mass along the parietal pleura.": {"lung mass"},
    "Chronic microvascular ischemic changes.": {"cerebral small vessel disease"},
    "Aneurysm of the left supraclinoid ICA.": {"intracranial aneurysm"},
    "Lumbar epidural hematoma.": {"epidural hematoma", "hematoma"},
    "Left epidural hematoma.": {"epidural hematoma", "intracranial hemorrhage", "hematoma"},
    "Chronic subdural hygroma.": set(),
    "Mucosal thickening in the ethmoid air cells.": {"sinusitis"},
    "Vertebral artery dissection near the aortic arch.": set(),
    "L4-L5: Protrusion with canal stenosis.": {"disc herniation", "spinal stenosis"},
    "L5-S1: Mild bulge.": {"disc bulge"},
    "Acute fracture of L1.": {"vertebral fracture", "fracture"},
    "Degenerative changes at C4-C7.": {"spondylosis"},
    "Filling defects in the lower lobe segmental arteries.": {"pulmonary embolism"},
    "CT head: A 3 cm mass.": {"brain mass"},
    "Intracranial atherosclerosis and a groin hematoma.": {"atherosclerosis", "hematoma"},
    "The thecal sac is severely narrowed.": {"spinal stenosis"},
    "The CBD contains a stone.": {"choledocholithiasis"},
    "A vesical calculus.": {"urinary stone"},
    "Bladder calculus.": {"urinary stone"},
    "Gall bladder calculus.": {"gallstones"},
    "Menisci are intact and MCL is torn.": set(),
    "ACL sprain and MCL tear.": set(),
    "ACL and MCL tears.": {"ACL tear"},
    "Rotator cuff tendinopathy and labral tear.": {"tendinopathy", "labral tear"},
    "Supraspinatus tendinosis and partial tear.": {"tendinopathy", "rotator cuff tear"},
    "Hip osteoarthritis and pubic ramus fracture.": {"osteoarthritis", "fracture"},
    "Presacral edema and fatty conversion of the marrow.": set(),
    "Hydronephrosis from compression by the mass. The left ovary is replaced.": {"hydronephrosis"},
    "Bilateral PEs.": {"pulmonary embolism"},
    "The study is nondiagnostic for pulmonary embolism.": set(),
    "Scattered diverticula in the sigmoid colon.": {"diverticulosis"},
    "A nonobstructing lower pole calculus.": {"urinary stone"},
    "Fluid in the pouch of Douglas.": {"free fluid"},
    "Perihepatic fluid collection.": set(),
    "Nabothian cysts. Normal ovaries.": set(),
    "Left femoral vein with occlusive thrombus.": {"deep vein thrombosis"},
    "Tricompartmental degenerative changes with effusion.": {"osteoarthritis", "joint effusion"},
    "Edema in the lateral femoral condyle.": {"bone marrow edema"},
    "Soft tissue mass in the popliteal fossa.": set(),
    "Impacted fracture of the left proximal femur.": {"hip fracture", "fracture"},
    "The aorta is tortuous, with a 4 cm aneurysm.": {"aortic aneurysm"},
    "The aorta is tortuous, with an aneurysm of the splenic artery.": set(),
    "The aorta is tortuous, with a splenic artery aneurysm.": set(),
    "The medial meniscus is extruded, with a horizontal tear.": {"meniscal tear"},
    "The menisci are intact, with a partial tear of the quadriceps.": set(),
    "Supraspinatus tendinosis with a full thickness tear.": {"tendinopathy", "rotator cuff tear"},
    "Heart size is stable with a large right pneumothorax.": {"pneumothorax"},
    "Liver cysts and enlarged lymph nodes.": {"liver lesion", "lymphadenopathy"},
    "Pleural effusion and skin thickening.": {"pleural effusion"},
    "Pleural effusion and thickening.": {"pleural effusion", "pleural thickening"},
    "Carotid plaque and vertebral artery stenosis.": {"atherosclerosis"},
    "Biliary stent and dilated small bowel.": set(),
    "Meniscal degeneration and ACL tear.": {"ACL tear"},
    "Spine radiograph shows a rib fracture.": {"rib fracture", "fracture"},
    "Curvature of the spine and old rib fractures.": {"rib fracture", "fracture"},
    "Spine and rib fractures.": {"vertebral fracture", "rib fracture", "fracture"},
    "Rib series shows a clavicle fracture.": {"fracture"},
    "Radiograph shows rib and clavicle fractures.": {"rib fracture", "fracture"},
    "CT shows skull and nasal fractures.": {"skull fracture", "facial fracture", "fracture"},
    "Curvature of the spine and compression fracture.": {"vertebral fracture", "fracture"},
    "Calcified coronary arteries and nodes.": {"coronary calcification"},
    "CT PE study.": set(),
    "Gall bladder is distended. Multiple calculi.": {"gallstones"},
    "GB shows multiple calculi.": {"gallstones"},
}


@pytest.fixture(scope="module")
def statuses():
    return core.count_findings(SAYS).frame().set_axis(list(SAYS))


@pytest.mark.parametrize("text", SAYS)
def test_a_word_counts_for_its_own_region_only(statuses, text):
    assert set(statuses.columns[statuses.loc[text] == "present"]) == SAYS[text]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("appendicitis", "The appendix is dilated."),
        ("bowel obstruction", "Dilated loops with a transition point."),
        ("cirrhosis", "The liver has a nodular contour."),
        ("renal mass", "Enhancing lesion in the left kidney."),
    ],
)
def test_a_sign_leaves_its_finding_uncertain(name, text):
    assert core.count_findings([text], [name]).statuses == {name: ["uncertain"]}


def test_there_are_many_for_every_region():
    assert len(built_in()) >= 80
    assert built_in().keys() >= LABELS.keys()
    assert len({finding.region for finding in built_in().values()}) >= 10


def test_each_is_found_by_its_own_name():
    names = list(built_in())
    counts = core.count_findings([f"There is {name}." for name in names])
    assert [name for row, name in enumerate(names) if counts.statuses[name][row] != "present"] == []


def test_the_held_out_chest_reports(shared_data):
    assert scores(coded_reports(HELD_OUT), list(LABELS), ["present"])[2] >= 0.9


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Meniscal Tears", "Horizontal tear of the medial meniscus."),
        ("PLEURAL EFFUSIONS", "Small left effusion."),
        ("gallstone", "The gallbladder contains calculi."),
    ],
)
def test_a_built_in_name_may_be_plural_or_singular(name, text):
    assert core.count_findings([text], [name]).statuses == {name: ["present"]}
