import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.corpus.documents import Corpus, as_corpus
from core.text.sections import Section

LAYOUTS = [
    "{}: {} ",
    "{}:{}\n",
    "{} :\r\n{}\r\n\r\n",
    "{}\n{}\n",
    "  {}  \n\n{}\n\n",
    "**{}:** {}\n",
    "**{}**: {}\n",
    "**{}** {}\n",
    "## {}\n{}\n",
    "{}\n-----\n{}\n",
    "{} - {}\n",
    "{}. {}\n",
    "[{}] {}\n",
    "1. {}: {}\n",
]
SPELLINGS = [
    ("Indication", "Technique", "Comparison", "Findings", "Impression"),
    ("Clinical history", "Protocol", "Comparisons", "Finding", "Conclusions"),
    ("Reason for exam", "Procedure", "Prior studies", "Observations", "Opinion"),
    ("History/Indications", "Technique", "Comparison study", "Finding(s)", "Clinical impression"),
]
BODIES = ("Evaluate for pneumonia.", "Two views.", "None.", "Lungs: clear.", "Normal chest.")


def cut(report, *sections):
    return as_corpus([report]).text.only(list(map(Section, sections))).passages([0])[0]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_spellings_and_layouts(layout):
    for names in SPELLINGS:
        for case in (str, str.upper, str.title, str.lower):
            report = "".join(map(layout.format, map(case, names), BODIES))
            assert tuple(cut(report, section) for section in Section) == BODIES, report


@pytest.mark.parametrize(
    "findings",
    [
        "Known history of cancer. History of surgery. Comparison is limited.",
        "HISTORY OF CANCER. IMPRESSION ON THE THECAL SAC. COMPARISON WITH CT IS ADVISED.",
        "Lungs: clear.\nPLEURA: no effusion.\nHeart:\nNormal.",
        "The mass leaves a smooth\nimpression\non the bladder.",
        "THE MASS LEAVES A SMOOTH\nIMPRESSION.",
        "There is a mass, with the following history: growth.",
        "Limited by technique: motion.",
        "History-taking was limited.",
        "İİİ mass.",
    ],
)
def test_what_only_looks_like_a_heading(findings):
    assert cut(f"FINDINGS: {findings}\nIMPRESSION: Stable.", "findings") == findings


@pytest.mark.parametrize(
    ("report", "findings", "impression"),
    [
        ("HISTORY: cough FINDINGS: clear IMPRESSION: normal", "clear", "normal"),
        (
            "FINDINGS The lungs are clear. IMPRESSION No disease.",
            "The lungs are clear.",
            "No disease.",
        ),
        ("History: cough\nFindings and impression: clear", "clear", "clear"),
        ("FINDINGS/IMPRESSION:\nclear", "clear", "clear"),
        ("Impression: normal\nElectronically signed by Dr Lee\n1 May", "", "normal"),
        ("Findings: mass\nOther findings: cyst\nRecommendation: CT", "mass\n\ncyst", ""),
        ("CT FINDINGS: mass.IMPRESSION:1. Cancer.", "mass.", "1. Cancer."),
    ],
)
def test_run_together_and_combined_headings(report, findings, impression):
    assert (cut(report, "findings"), cut(report, "impression")) == (findings, impression)


def test_rows_stay_and_lacking_sections_are_counted():
    texts = ["FINDINGS: a IMPRESSION: b", "FINDINGS: c\nIMPRESSION:", "plain"]
    corpus = Corpus(texts, ["x", "y", "z"], {"label": ["1", "2", "3"]}, "label")
    result = corpus.text.only([Section.IMPRESSION, Section.FINDINGS])
    assert result.passages(range(3)) == ["a\n\nb", "c", ""]
    assert result.notice == (
        "Of 3 reports, 1 has no findings section and 2 have no impression section. "
        "That leaves 1 without any text."
    )
    assert corpus.text.only([]) is corpus.text
    assert corpus.select([0]).text.only([Section.FINDINGS]).notice is None


def test_captions_are_not_taken_for_reports(captions):
    kept = as_corpus(captions).text.only(list(Section)).passages(range(len(captions)))
    assert sum(map(bool, kept)) < len(captions) / 500


PIECES = [
    "\n",
    "\r\n",
    " ",
    ":",
    ".",
    "**",
    "-",
    "/",
    "Findings",
    "HISTORY",
    "impression",
    "İ",
    "1",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=50).map("".join))
def test_a_cut_only_removes(report):
    for section in Section:
        remaining = iter(report)
        assert all(letter in remaining for letter in "".join(cut(report, section).split()))
