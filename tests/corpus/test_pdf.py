import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.files import drawn_pdf, pdf, pdf_text
from core.errors import UserError
from core.limits import Limits

SHARED = Limits(10, 1000, shared=True)
REPORT = "No effusion\nLarge pneumothorax\nOld fracture\n\nEnd"


def text_of(read, data, limits=None):
    return read({"a.pdf": data}, limits, split="none").corpus.texts[0]


def test_pages_paragraphs_and_hyphens(read):
    loaded = read({"a.pdf": pdf("Some ground-\nglass change.\nStable.\n\nNo mass.", "", "End.")})
    assert loaded.corpus.texts == ["Some ground-glass change.\nStable.\n\nNo mass.\nEnd."]
    assert "No text on 1 page (2): blank or scanned." in loaded.notices
    text = text_of(read, pdf("Pneumothorax? There is no pneumo-\nthorax."))
    assert text == "Pneumothorax? There is no pneumothorax."


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(
    "place", ["1 0 0 1 50 700", "0 1 -1 0 50 50", "0 -1 1 0 500 700", "-1 0 0 -1 500 100"]
)
def test_a_turned_page_keeps_its_lines(read, rotation, place):
    assert text_of(read, drawn_pdf([pdf_text(REPORT, place)], f"/Rotate {rotation}")) == REPORT


def test_characters_outside_the_basic_plane(read):
    codes = "begincmap 1 beginbfchar <40> <D835DC65> endbfchar endcmap"
    table = f"<</Length {len(codes)}>>stream\n{codes}\nendstream"
    text = f"{'@' * 12} mass\n{REPORT}"
    data = drawn_pdf([pdf_text(text)], font="/ToUnicode 3 0 R", more=[table])
    assert text_of(read, data) == text.replace("@", "𝑥")


def test_a_filled_form(read):
    fields = [
        "/FT/Tx/T(a)/V(No)/Rect[120 746 200 762]",
        "/FT/Ch/Ff 131072/T(b)/Opt[[(0)(Small)][(1)(Large)]]/V(1)/Rect[130 732 200 746]",
        "/FT/Btn/T(c)/V/Yes/AS/Yes/AP<</N<</Yes 2 0 R>>>>/Rect[34 719 46 731]",
        "/FT/Tx/T(d)/V(Old fracture.)/Rect[50 650 300 700]",
    ]
    widgets = [f"<</Type/Annot/Subtype/Widget{field}>>" for field in fields]
    listed = "[3 0 R 4 0 R 5 0 R 6 0 R]"
    page = pdf_text("Effusion:\nPneumothorax:\nUrgent\nRemarks:") + pdf_text(
        "End", "1 0 0 1 50 600"
    )
    data = drawn_pdf([page], f"/Annots{listed}", f"/AcroForm<</Fields{listed}>>", more=widgets)
    lines = ["Effusion: No", "Pneumothorax: Large", "☒ Urgent", "Remarks:", "Old fracture.", "End"]
    assert list(filter(None, text_of(read, data).split("\n"))) == lines


def test_running_headers_are_left_out(read):
    bodies = ["FINDINGS: There is no", "effusion.", "IMPRESSION: Normal."]
    pages = [
        pdf_text("General Hospital\nDoe, Jane 5550123", "1 0 0 1 50 765")
        + pdf_text(body, "1 0 0 1 50 700")
        + pdf_text(f"Confidential. Page {number} of 3", "1 0 0 1 50 30")
        for number, body in enumerate(bodies, 1)
    ]
    loaded = read({"a.pdf": drawn_pdf(pages)})
    assert loaded.corpus.texts == ["\n".join(bodies)]
    assert "Left out 9 lines of page headers, footers and numbers." in loaded.notices


@pytest.mark.parametrize("top", ["FINDINGS:\nNo effusion.\n", "No effusion.\n", "No effusion"])
def test_findings_that_repeat_on_every_page_stay(read, top):
    assert text_of(read, pdf(*[f"{top}\nNormal heart."] * 3)).count("No effusion") == 3


@pytest.mark.parametrize("limits", [None, SHARED])
def test_pdfs_from_many_threads(read, limits):
    texts = [f"Report {number}." for number in range(60)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: text_of(read, pdf(text), limits), texts)) == texts


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap a process's memory")
def test_a_page_of_endless_strokes_is_refused_and_harms_no_other(read):
    with pytest.raises(UserError, match="more time or memory"):
        text_of(read, drawn_pdf(["10 10 m 500 700 l S\n" * 2_000_000]), SHARED)
    assert text_of(read, pdf("Mass."), SHARED) == "Mass."


def test_drawings_count_towards_the_limit_and_let_others_pass(read):
    drawings = drawn_pdf(["10 10 m 500 700 l S\n" * 20_000] * 200)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(text_of, read, drawings, Limits(2, 1000, shared=True))
        assert [text_of(read, pdf("Mass."), SHARED) for _ in range(2)] == ["Mass."] * 2
        assert not slow.done()
        with pytest.raises(UserError, match="takes too long"):
            slow.result()


@pytest.mark.parametrize(
    ("first", "second", "place", "lines"),
    [
        ("Effusion\nMass", "No\nYes", "300 600", ["Effusion\tNo", "Mass\tYes"]),
        ("effusion.", "There is\nno", "50 628", ["There is", "no", "effusion."]),
        ("A mass\nis seen.", "A cyst\ntoo.", "300 607", ["A mass", "is seen.", "A cyst", "too."]),
    ],
)
def test_blocks_are_read_as_they_stand_and_not_as_drawn(read, first, second, place, lines):
    page = pdf_text(first, "1 0 0 1 50 600") + " " + pdf_text(second, f"1 0 0 1 {place}")
    assert text_of(read, drawn_pdf([page])).split("\n") == lines


def placed(*pieces):
    return drawn_pdf(["".join(pdf_text(text, f"1 0 0 1 {x} {y}") for text, x, y in pieces)])


@pytest.mark.parametrize(("x", "drop"), [(50, 14), (150, 0)], ids=["below", "beside"])
@pytest.mark.parametrize("labels_first", [True, False])
def test_a_form_s_labels_are_read_with_what_fills_it_in(read, x, drop, labels_first):
    labels = [("FINDINGS:", 50, 700), ("IMPRESSION:", 50, 600)]
    filled = [("Small effusion.\nNo mass.", x, 700 - drop), ("Effusion.", x, 600 - drop)]
    text = text_of(read, placed(*(labels + filled if labels_first else filled + labels)))
    assert " ".join(text.split()) == "FINDINGS: Small effusion. No mass. IMPRESSION: Effusion."


@pytest.mark.parametrize("drop", [0, 4, 7])
def test_columns_of_prose_are_read_one_after_the_other(read, drop):
    left, right = "FINDINGS:\nThere is no\neffusion.", "Large mass in\nthe right\nlung."
    text = text_of(read, placed((left, 50, 700), (right, 300, 700 - drop)))
    assert text.split() == f"{left} {right}".split()
