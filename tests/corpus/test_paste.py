import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.splitting import LAYOUTS, built_in_reports, chest_reports, pastes, splits_exactly
from core.corpus.paste import Split, describe_split, divide, divide_pasted
from core.errors import UserError
from core.limits import Limits

LIMITS = Limits(10, 20_000)
PROSE = (
    "The lungs are clear and there is no evidence of pneumothorax or of pleural effusion. The "
    "heart is normal in size, and the contours of the mediastinum are unchanged since last year."
)
REPORTS = {
    "inline": "INDICATION: Cough.\nFINDINGS: Clear lungs.\nIMPRESSION: Normal.",
    "spaced": "History: Cough.\n\nFindings: Clear lungs.\n\nImpression: Normal.",
    "titled": "CHEST X-RAY\nPatient 12\n\nFINDINGS:\nLungs: clear.\n\nIMPRESSION:\n\n1. Normal.",
    "underlined": "Findings\n--------\nClear lungs.\n\nImpression\n----------\nNormal.",
    "signed": "EXAM: CT\nHISTORY: Pain\nINDICATION: Mass?\nFINDINGS: None\nSigned by Dr Lee",
    "impression first": "IMPRESSION: Normal.\n\nHISTORY: Cough.\n\nFINDINGS: Clear lungs.",
    "wrapped": f"FINDINGS:\n{textwrap.fill(PROSE, 60)}\n\nIMPRESSION:\nNormal.",
}


def texts(text, split=None):
    return divide_pasted(text, split, LIMITS).texts


@pytest.mark.parametrize("report", REPORTS.values(), ids=REPORTS)
def test_one_report_is_one_document(report):
    assert texts(report) == [report]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\n\n", "\n---\n", "\n\n=====\n\n"])
@pytest.mark.parametrize("report", REPORTS.values(), ids=REPORTS)
def test_many_reports_stay_whole(report, between):
    assert texts(between.join([report] * 3)) == [report] * 3


@pytest.mark.parametrize(
    ("documents", "between"),
    [
        (["good boy", "good girl", "boy girl good"], "\n"),
        (["No effusion.", "Small effusion."], "\r\n"),
        (["No effusion.", "Small effusion."], "\r"),
        (["No effusion.", "Small effusion."], "\n \n"),
        (["No effusion.\nNo mass.", "Small effusion.\nLarge mass."], "\n\n"),
        (["NO ACUTE DISEASE", "SMALL LEFT EFFUSION", "RIGHT RIB FRACTURE."], "\n"),
        (["small left effusion", "large right effusion", "no pleural effusion."], "\n"),
        (["History of cancer.", "Findings suggest pneumonia.", "Comparison is limited."], "\n"),
        (["History: cough.", "Small effusion.", *["Rib fracture."] * 50, "Findings: none."], "\n"),
        (["FINDINGS: Clear. IMPRESSION: Normal.", "FINDINGS: Mass. IMPRESSION: Cancer."], "\n"),
        (["Impression: normal.", "Impression: effusion.", "Impression: mass."], "\n"),
        ([REPORTS["inline"], "Normal chest.", REPORTS["inline"], REPORTS["inline"]], "\n\n"),
        ([REPORTS["inline"], REPORTS["spaced"], "FINDINGS: Mass.\nIMPRESSION: Cancer."], "\n\n"),
        ([textwrap.fill(PROSE, 50), textwrap.fill(PROSE + " Stable.", 72)], "\n\n"),
        ([textwrap.fill(PROSE.upper(), 50)], ""),
        (["No evidence of\npneumothorax."], ""),
        ([PROSE], ""),
    ],
)
def test_the_likely_split_recovers_the_documents(documents, between):
    assert texts(between.join(documents) + "\n") == documents


def test_a_stray_blank_line_does_not_make_paragraphs():
    assert len(texts("No effusion.\nSmall effusion.\nLarge effusion.\n\nNo mass.")) == 4


def test_captions_a_line(captions):
    lines = [*captions[:40], "", *captions[40:90], "", *captions[90:]]
    assert texts("\n".join(lines)) == captions


def test_a_chosen_split_wins():
    text = "Hello Dr. Lee. It is 3.5 cm.\nStable.\n\nNo mass."
    counts = {split: len(texts(text, split)) for split in Split}
    assert counts == dict(zip(Split, [3, 2, 4, 1, 1, 1], strict=True))
    assert len(divide_pasted(text, Split.PARAGRAPHS, LIMITS).texts) == 2


def test_description():
    assert describe_split(7, Split.PARAGRAPHS) == "7 documents, split at blank lines"
    assert describe_split(1, Split.NONE) == "1 document, not split"


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \n ", "no text"), ("a\n" * 20_001, "20,000 documents"), ("é" * 6_000_000, "10 MB")],
    ids=["empty", "many", "large"],
)
def test_refusals(text, cause):
    with pytest.raises(UserError, match=cause):
        texts(text)


@pytest.mark.parametrize("piece", ["a", " ", "-", "\n ", "findings ", "history: "])
def test_one_long_run(piece):
    text = f"x{piece * (500_000 // len(piece))}x"
    assert "".join("".join(texts(text)).split()) == "".join(text.split())


PIECES = ["\n", "\n\n", "\r\n", " ", "---", ".", ":", "FINDINGS", "Impression", "exam", "İ", "**"]


@given(st.lists(st.sampled_from(PIECES) | st.text("abC1é\t", max_size=4), max_size=60).map("".join))
def test_no_split_loses_or_reorders_text(text):
    def letters(string):
        return "".join(filter(str.isalnum, string))

    for split in (None, *Split):
        pieces = divide(text, split, LIMITS).texts
        assert letters("".join(pieces)) == letters(text)
        assert all(piece and piece == piece.strip() for piece in pieces)


BODY = "HISTORY: Cough.\n\nFINDINGS: Clear lungs.\n\nIMPRESSION: Normal."
ONE_REPORT = {
    "letterhead": f"General Hospital\n1 High Street\n________\n{BODY}",
    "signature": f"{BODY}\n\n========\nDr A. Lee, Consultant Radiologist",
    "both": f"CITY IMAGING\n====\n{REPORTS['inline']}\n____\nDr A. Lee",
    "no headings": "General Hospital\n____\nThe lungs are clear.\nNo mass.\n____\nSigned: A. Lee",
    "ruled sections": BODY.replace("\n\n", "\n------\n"),
    "two findings": "CT CHEST\nFINDINGS: Nodule.\n\nCT ABDOMEN\nFINDINGS: Cyst.\n\nOpinion: Two.",
    "two exams": "EXAM: CT\nFINDINGS: Mass.\nEXAM: MRI\nTECHNIQUE: T2.\nFINDINGS: Ca\nOpinion: Ca",
    "two impressions": f"{BODY}\n\nFINDINGS: Cyst.\n\nIMPRESSION: Benign.",
    "addendum": f"{BODY}\n\nADDENDUM: Reviewed.\n\nFINDINGS: Nodule.\n\nIMPRESSION: Nodule.",
    "addendum above": f"ADDENDUM: Reviewed.\nIMPRESSION: Nodule.\n\nORIGINAL REPORT\n{BODY}",
    "impression first": "IMPRESSION: Normal.\n\nEXAM: CT\n\nTECHNIQUE: Axial.\n\nFINDINGS: Clear.",
    "technique last": f"{BODY}\n\nTECHNIQUE: Two views.\n\nCOMPARISON: None.",
    "only an impression": "Chest, two views.\n\nThe lungs are clear.\n\nIMPRESSION: Normal.",
    "a last paragraph": f"{REPORTS['inline']}\n\nThe old films show the same.",
}


@pytest.mark.parametrize("cautious", [False, True])
@pytest.mark.parametrize("report", ONE_REPORT.values(), ids=ONE_REPORT)
def test_one_report_is_not_split_by_its_own_parts(report, cautious):
    assert divide(report, None, LIMITS, cautious=cautious).texts == [report]


@pytest.mark.parametrize("name", ["letterhead", "signature", "addendum", "technique last"])
def test_several_such_reports_are_told_apart(name):
    reports = [ONE_REPORT[name]] * 3
    assert divide("\n\n".join(reports), None, LIMITS, cautious=True).texts == reports


def test_a_file_of_several_is_split_only_if_it_plainly_holds_several():
    for text in ("No mass.\nSmall cyst.", "No mass.\n\nSmall cyst.", "No mass.\n____\nCyst."):
        assert divide(text, None, LIMITS, cautious=True).texts == [text]
    assert len(divide("No mass.\n---\nCyst.", None, LIMITS, cautious=True).texts) == 2


def test_do_not_split_never_splits():
    text = f"{BODY}\n---\n{BODY}"
    assert divide(text, Split.NONE, LIMITS).texts == [text]


@pytest.mark.parametrize("title", ["", "CT ABDOMEN\n", "CT ABDOMEN\n\n", "Knee MRI\nMRN: 7\n\n"])
@pytest.mark.parametrize("first_title", ["", "MAMMOGRAM\n", "MAMMOGRAM\nPatient 3\n\n"])
@pytest.mark.parametrize(
    "ending", ["\n- Liver metastasis", "\n\n- Cyst\n- Mass on CT", "\nBI-RADS 4", "\n\nBI-RADS 4"]
)
@pytest.mark.parametrize("body", [BODY, REPORTS["inline"]], ids=["spaced", "tight"])
def test_every_line_stays_with_its_report(first_title, body, ending, title):
    reports = [first_title + body + ending, title + body + ending, title + body]
    assert texts("\n\n".join(reports)) == reports


@pytest.mark.parametrize(
    ("reports", "between"),
    [
        (["Clear lungs.\n\nNormal heart.\n\nNo mass.", "Cyst.\n\nNo stone."], "\n\n\n"),
        (["CT HEAD\n\nNo bleed.\n\nAtrophy.", "KNEE MRI\n\nTorn meniscus."], "\n\n"),
        (["Befund: Erguss.\n\nHerz normal.\n\nBeurteilung: Erguss."] * 2, "\n\n"),
        (["The lungs are clear.\n\nIMPRESSION: Normal."] * 3, "\n\n"),
        (["CC: Fall.\nHX: Tripped.\nEXAM: Bruise.", *[REPORTS["inline"]] * 2], "\n\n"),
        (
            [*[REPORTS["inline"]] * 3, f"EXAM: CT\n\nCOMPARISON: None.\n\n{BODY}\n\nA remark."],
            "\n\n",
        ),
        ([BODY, "A normal chest.", BODY], "\n---\n"),
    ],
)
def test_reports_with_few_known_headings(reports, between):
    assert texts(between.join(reports)) == reports


@pytest.mark.parametrize("first", ["There", "there"])
@pytest.mark.parametrize("stop", ["", "."])
def test_statements_of_like_length_are_not_taken_for_wrapped_prose(first, stop):
    statements = [
        f"{first} is a small left pleural effusion",
        "no evidence of pneumothorax on this film",
        "heart size is normal. lungs are clear",
        "patchy consolidation in the right base",
        f"old healed fracture of the sixth rib{stop}",
    ]
    assert texts("\n".join(statements)) == statements


def test_a_doubt_names_its_document():
    plain = divide("\n\n".join([BODY] * 3), None, LIMITS)
    assert (plain.doubts, len(plain.notices)) == ((), 1)
    reports = [REPORTS["inline"], REPORTS["inline"], "Normal chest.", REPORTS["inline"]]
    assert divide("\n\n".join(reports), None, LIMITS).notices == [
        "4 documents, split at blank lines.",
        "The split is in doubt at document 3.",
    ]
    assert divide(ONE_REPORT["two impressions"], None, LIMITS).doubts == (0,)


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_pastes_of_built_in_reports(layout):
    assert sum(map(splits_exactly, pastes(built_in_reports(), layout, 20))) >= 17


def test_pastes_of_real_reports(shared_data):
    reports = chest_reports()
    found = [
        splits_exactly(paste) for one in LAYOUTS.values() for paste in pastes(reports, one, 25)
    ]
    assert sum(found) >= 0.98 * len(found)
