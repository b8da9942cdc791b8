import re
from pathlib import Path

import docx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import core
from core.corpus.documents import as_corpus
from core.recipes.recipe import Recipe
from core.recipes.tokens import tokenize
from core.text.annotated import Text
from core.text.assertions import Status
from core.text.assertions.rules import cue_book
from core.text.sections import Section
from core.text.words.tokenizers import Tokenizer

SIGNS = dict(zip("0-?+", Status, strict=True))
LINES = Path(__file__).with_name("assertion_cases.txt").read_text("utf-8").splitlines()
CASES = [line for line in LINES if line and not line.startswith("#")]


def unmarked(case):
    """The text of a case, and the characters and status of each mention."""
    text, mentions = "", []
    for at, part in enumerate(re.split("[{}]", case.replace("⏎", "\n").replace("⇥", "\t"))):
        if at % 2:
            mentions.append((len(text), len(text) + len(part) - 2, SIGNS[part[0]]))
        text += part[at % 2 :]
    return text, mentions


def judged(text, row, mentions):
    """The status and the cue of each mention, given by its first and last character."""
    rows = np.full(len(mentions), row)
    firsts, lasts = (text.places.tokens_from(rows, at) for at in np.array(mentions).T[:2])
    found = text.assertions.of(firsts, lasts + 1)
    cues = [text.scan.ids[a:b] for a, b in zip(found.cue_starts, found.cue_ends, strict=True)]
    return [
        (Status(status), " ".join(text.scan.words[word] for word in cue))
        for status, cue in zip(found.statuses, cues, strict=True)
    ]


@pytest.fixture(scope="module")
def together():
    return Text([unmarked(case)[0] for case in CASES])


@pytest.mark.parametrize("row", range(len(CASES)), ids=CASES)
def test_each_case_is_read_as_marked(together, row):
    _, mentions = unmarked(CASES[row])
    found = judged(together, row, mentions)
    assert [status for status, _ in found] == [status for *_, status in mentions]


@pytest.mark.parametrize("tokenizer", [Tokenizer.CLINICAL, Tokenizer.WORDS])
def test_mark_negation_marks_the_absent_mentions_of_the_cases(tokenizer):
    """The twin of the NegEx kit. A mention counts as negated if its last term is."""
    texts, mentions = zip(*map(unmarked, CASES), strict=True)
    tokens = tokenize(as_corpus(texts), Recipe(tokenizer=tokenizer, negation=True))
    said = [
        (row, last, status)
        for row, found in enumerate(mentions)
        for _, last, status in found
        if status != Status.NOT_COUNTED
    ]
    rows, lasts, statuses = np.array(said).T
    terms = [tokens.terms[at] for at in tokens.ids[tokens.text.places.tokens_from(rows, lasts)]]
    wrong = np.char.startswith(terms, "no_") != (statuses == Status.ABSENT)
    assert [CASES[row] for row in rows[wrong]] == []


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\n\f", "\v", "\x85", "\u2028"])
def test_other_line_breaks_change_nothing(together, end):
    other = Text([text.replace("\n", end) for text in together.texts])
    assert np.array_equal(other.assertions.statuses, together.assertions.statuses)


@pytest.mark.parametrize(
    ("case", "cue"),
    [
        ("Small {+effusion}.", ""),
        ("Likely {+effusion}.", "Likely"),
        ("No evidence of mass or {-effusion} is seen.", "No evidence of"),
        ("No mass. The {-effusion} has resolved.", "has resolved"),
        ("{?Effusion} cannot be excluded.", "cannot be excluded"),
        ("No opacity concerning for {-pneumonia}.", "No"),
        ("The {-heart is not enlarged}.", "not"),
        ("Mass - No⏎{+Effusion} - Yes", "Yes"),
        ("Negative for:⏎- mass⏎- {-stone}", "Negative for"),
        ("Clinical history: {0cough}⏎Findings: None.", "Clinical history :"),
        ("Her father had an {0aneurysm}.", "father"),
    ],
)
def test_the_deciding_cue_is_named(case, cue):
    text, mentions = unmarked(case)
    assert judged(Text([text]), 0, mentions) == [(mentions[0][2], cue)]


def test_a_section_that_the_user_chose_counts():
    text = Text(["Indication: Cough. Findings: Clear."])
    assert text.assertions.statuses[2] == Status.NOT_COUNTED
    assert text.only([Section.INDICATION]).assertions.statuses[2] == Status.PRESENT


def test_a_column_named_indication_is_not_counted(tmp_path):
    path = tmp_path / "reports.csv"
    path.write_text("indication,findings\npneumonia,Small effusion.\ncough,Early pneumonia.\n")
    corpus = core.read_documents(path, text_columns=["indication", "findings"])
    assert core.count_findings(corpus, ["pneumonia"]).statuses["pneumonia"] == ["", "present"]


def test_a_checklist_in_a_word_table(tmp_path):
    document = docx.Document()
    rows = [("Pneumothorax", "No", "Lung is up"), ("Effusion", "Yes", "Left"), ("Mass", "No", "")]
    for row, cells in zip(document.add_table(len(rows), 3).rows, rows, strict=True):
        for cell, words in zip(row.cells, cells, strict=True):
            cell.text = words
    document.save(tmp_path / "report.docx")
    corpus = core.read_documents(tmp_path / "report.docx")
    found = core.count_findings(corpus, ["pneumothorax", "effusion", "mass"]).statuses
    assert list(found.values()) == [["absent"], ["present"], ["absent"]]


def plain_statuses(words):
    """The rules for a few words, one word at a time."""
    statuses, reaching, start = [], Status.PRESENT, 0
    for at, word in enumerate(words):
        if word in (".", "but"):
            reaching, start = Status.PRESENT, at + 1
        elif word in ("no", "possibly"):
            reaching = min(reaching, Status.ABSENT if word == "no" else Status.UNCERTAIN)
        elif word == "is not seen":
            statuses[start:] = [Status.ABSENT] * (at - start)
        statuses.append(reaching)
    return statuses


NOUNS = st.sampled_from(["mass", "cyst", "stone"])
ITEMS = st.tuples(st.sampled_from([[], ["no"], ["possibly"]]), NOUNS).map(lambda x: [*x[0], x[1]])
CLAUSES = st.one_of(
    st.lists(ITEMS, min_size=1, max_size=3).map(
        lambda items: [word for item in items for word in ("or", *item)][1:]
    ),
    st.tuples(NOUNS, NOUNS).map(lambda pair: [pair[0], "and", pair[1], "is not seen"]),
)


@given(st.lists(st.tuples(CLAUSES, st.sampled_from([".", "but"])), min_size=1, max_size=6))
def test_the_arrays_agree_with_a_plain_version(clauses):
    words = [word for clause, end in clauses for word in (*clause, end)]
    expected = [
        status
        for word, status in zip(words, plain_statuses(words), strict=True)
        if word in ("mass", "cyst", "stone")
    ]
    text = Text([" ".join(words).replace(" .", ".")])
    nouns = text.scan.positions(text.scan.among({"mass", "cyst", "stone"}))
    assert text.assertions.statuses[nouns].tolist() == expected


PIECES = "no No not is seen absent Yes may versus if ? - : , . ( ) \n \n- ☐ or the mass History:"


@given(st.lists(st.lists(st.sampled_from(PIECES.split(" "))).map(" ".join), min_size=1, max_size=3))
def test_no_document_changes_how_another_is_read(texts):
    alone = [Text([text]).assertions.statuses for text in texts]
    assert np.array_equal(Text(texts).assertions.statuses, np.concatenate(alone))


def test_capitals_in_another_document_do_not_turn_a_bracketed_cue():
    texts = ["Basal shadow, (possible) pneumonia"]
    for others in ([], ["Pneumonia."]):
        for documents, row in (others + texts, -1), (texts + others, 0):
            found = core.count_findings(documents, ["pneumonia"]).statuses
            assert found["pneumonia"][row] == "uncertain"


def test_every_phrase_in_the_file_has_words_that_are_not_ignored():
    assert all(cue_book().phrases)


def test_skipping_reports_without_a_preamble_changes_nothing():
    names = ["Chief complaint", "Signs and symptoms", "Referring diagnosis", "Prior imaging", "Hx"]
    texts = [f"{name}: Cough.\nFindings: Cyst." for name in names] + ["Findings: Cyst."]
    skipping, whole = (Text(texts + core.load_sample("reports").texts) for _ in range(2))
    assert len(whole.sections.names)
    assert np.array_equal(skipping.assertions.statuses, whole.assertions.statuses)
