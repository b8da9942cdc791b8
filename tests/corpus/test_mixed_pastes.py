"""Pastes in which no two reports have the same headings. The reports are made up."""

import random
from pathlib import Path

import pytest

from benchmarks.splitting import REMARKS
from core.corpus.paste import divide
from core.limits import current_limits

WITHOUT_BLANK_LINES = [
    (
        "EXAM:\nCT scan of the abdomen.\nREASON FOR EXAM:\nPain.\nTECHNIQUE:\nAxial "
        "images were obtained.\nFINDINGS:\nThe liver is normal.\nIMPRESSION:\n1. "
        "Cyst.\n2. Liver metastasis"
    ),
    (
        "CC: Weakness.\nHX: This 60 y/o man fell at home.\nPMH: None.\nMEDS: None.\n"
        "EXAM: BP 120/80.\nMS: Alert.\nCOURSE: MRI showed a stroke. He went home."
    ),
    (
        "PREOPERATIVE DIAGNOSIS: Back pain.\nPOSTOPERATIVE DIAGNOSIS: Same.\n"
        "PROCEDURE: Discography.\nANESTHESIA: Local.\nDESCRIPTION OF PROCEDURE: The"
        " patient was prepped. He did well."
    ),
    (
        "CLINICAL INDICATION:\nChest pain.\nINTERPRETATION:\nThe patient received "
        "technetium. Perfusion is normal.\nCONCLUSION:\nNormal study."
    ),
    (
        "2-D M-MODE:\n1. Left atrial enlargement.\n2. Normal ventricle.\nDOPPLER:\n1."
        " Mild regurgitation."
    ),
    ("FINDINGS:\nThere is a tear of the meniscus.\nIMPRESSION:\nTear."),
    (
        "MRI LEFT SHOULDER\nCLINICAL:\nThis is a 50-year-old with pain.\nFINDINGS:\n"
        "Tendinosis is present.\nIMPRESSION:\nTendinosis.\nThank you for this "
        "referral."
    ),
    (
        "INDICATIONS:\nPalpitations.\nPROCEDURE:\nThe patient walked on a treadmill."
        "\nSTRESS ECG RESULTS:\nNo change was seen.\nIMPRESSION:\nNegative.\nPLAN:\n"
        "Follow up."
    ),
    (
        "Screening mammogram. The breasts are dense. There is no mass or "
        "suspicious calcification in either of the breasts.\nBI-RADS 1"
    ),
    (
        "GENERAL EVALUATION:\nFetal Cardiac Activity: Normal at 150.\nPlacenta: "
        "Anterior.\nBIOMETRY:\nBPD: 8 cm.\nIMPRESSION:\nSingle live gestation."
    ),
    ("HISTORY: Headache.\nThe ventricles are normal. There is no bleed."),
]
UNDER_ONE_BANNER = [
    (
        "FINAL REPORT\n EXAMINATION:  CHEST (PA AND LAT)\n \n INDICATION:  ___ with "
        "cough\n \n TECHNIQUE:  Chest PA and lateral\n \n COMPARISON:  None.\n \n "
        "FINDINGS: \n \n There is no consolidation, effusion or\n pneumothorax.\n \n "
        "IMPRESSION: \n \n No acute process."
    ),
    (
        "FINAL REPORT\n CHEST RADIOGRAPH\n \n INDICATION:  Evaluate the tube.\n \n "
        "COMPARISON:  ___.\n \n FINDINGS:  As compared to the previous radiograph, "
        "there is no\n change."
    ),
    (
        "FINAL REPORT\n PORTABLE CHEST ___\n \n COMPARISON:  ___ radiograph.\n \n "
        "FINDINGS:  Lines are in standard position."
    ),
    (
        "FINAL REPORT\n HISTORY:  Fever.\n \n FINDINGS:  In comparison with the "
        "study of ___, there is little change."
    ),
    (
        "FINAL REPORT\n AP CHEST, 5:20 A.M., ___\n \n HISTORY:  Edema.\n \n "
        "IMPRESSION:  AP chest compared to ___:\n \n Edema has improved."
    ),
    (
        "FINAL REPORT\n REASON FOR EXAMINATION:  Dyspnea.\n \n Portable AP "
        "radiograph of the chest was reviewed in comparison to ___.\n \n Heart size"
        " is stable. There is no effusion."
    ),
    (
        "FINAL REPORT\n INDICATION:  Pain.\n \n COMPARISON:  None.\n \n PA AND LATERAL"
        " VIEWS OF THE CHEST:  The lungs are clear.\n \n IMPRESSION:  Normal."
    ),
]
UNLIKE = (
    Path(__file__).with_name("unlike_reports.txt").read_text("utf-8").strip().split("\n%%\n")[1:]
)


@pytest.mark.parametrize("reports", [WITHOUT_BLANK_LINES, UNDER_ONE_BANNER])
def test_five_at_a_time(reports):
    chance = random.Random(1)
    pastes = [chance.sample(reports, 5) for _ in range(200)]
    exact = [divide("\n\n".join(paste), None, current_limits()).texts == paste for paste in pastes]
    assert sum(exact) >= 196


@pytest.mark.parametrize("report", UNDER_ONE_BANNER)
def test_each_alone(report):
    assert divide(report, None, current_limits()).texts == [report]


@pytest.mark.parametrize("gaps", [["\n\n"], ["\n\n\n"], ["\n\n", "\n\n\n"]])
def test_reports_with_blank_lines_and_unlike_headings(gaps):
    chance = random.Random(1)
    misses = []
    for _ in range(200):
        paste = chance.sample(UNLIKE, 5)
        text = "".join(report + chance.choice(gaps) for report in paste)
        division = divide(text, None, current_limits())
        if division.texts != paste:
            misses.append(division)
    assert len(misses) <= 4
    assert sum(not division.doubts for division in misses) <= 1


def test_a_file_of_one_such_report_is_one_document():
    for report in UNLIKE:
        assert divide(report, None, current_limits(), cautious=True).texts == [report]


def test_a_paste_of_one_such_report_is_one_document():
    for report in UNLIKE:
        assert divide(report, None, current_limits()).texts == [report]


TIGHT = "EXAM: CT head\nHISTORY: Fall.\nFINDINGS: Thin subdural hematoma.\nIMPRESSION: Bleed."
SPACED = "MRI KNEE\n\nINDICATION: Pain.\n\nFINDINGS: The meniscus is torn.\n\nIMPRESSION: Tear."


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize("above", [TIGHT, SPACED], ids=["tight", "spaced"])
@pytest.mark.parametrize("below", [TIGHT, SPACED, SPACED.partition("\n\n")[2]])
def test_a_closing_remark_stays_with_its_report(above, remark, below):
    paste = [SPACED, f"{above}\n\n{remark}", below, f"{above}\n\n{remark}"]
    assert divide("\n\n".join(paste), None, current_limits()).texts == paste


@pytest.mark.parametrize(
    "unconcluded",
    [
        "HISTORY: Headache.\nThe ventricles are normal.",
        "US THYROID\nBoth lobes are normal.\n\nDiscussed with Dr X at 14:05.",
        "CT CHEST\n\nFINDINGS: There is a nodule.\n\nNo effusion.",
    ],
)
@pytest.mark.parametrize(
    "below",
    [
        TIGHT,
        SPACED,
        "Patient: Test Person\nMRN: 1\n\nFINDINGS: A cyst.\n\nIMPRESSION: Cyst.",
        "MRI ANKLE 03/04/2021 10:12\nFINDINGS: Edema.\nIMPRESSION: Sprain.",
        "US LIVER\nThe liver is bright.\n\nIMPRESSION: Steatosis.",
    ],
)
def test_a_report_without_an_impression_ends_where_the_next_opens(unconcluded, below):
    paste = [SPACED, unconcluded, below]
    assert divide("\n\n".join(paste), None, current_limits()).texts == paste


def test_a_second_exam_that_the_title_announces_raises_no_doubt():
    report = (
        "CT ABDOMEN AND PELVIS\n\nHISTORY: Pain.\n\nCT ABDOMEN\nThe liver is normal.\n\n"
        "CT PELVIS\nThe appendix is thick.\n\nIMPRESSION: Appendicitis."
    )
    division = divide(f"{SPACED}\n\n{report}", None, current_limits())
    assert (division.texts, division.doubts) == ([SPACED, report], ())
