import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.corpus.paste import Split, describe_split, likely_split, read_pasted, split_text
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
    return read_pasted(text, split, LIMITS).texts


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
    assert read_pasted(text, Split.PARAGRAPHS, LIMITS).ids == ["Doc1", "Doc2"]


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

    assert likely_split(text) in Split
    for split in Split:
        pieces = split_text(text, split, LIMITS)
        assert letters("".join(pieces)) == letters(text)
        assert all(piece and piece == piece.strip() for piece in pieces)
