import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from benchmarks.files import pdf, word, workbook
from core.errors import UserError
from core.limits import Limits

SMALL = Limits(1, 100, shared=True)
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (30, 30)).save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        *[("a.csv", picture(kind), "picture") for kind in ("PNG", "JPEG", "BMP", "TIFF")],
        ("scan.pdf", picture("PDF"), "no text layer"),
        ("a.xlsx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a.docx", OLD_OFFICE + "WordDocument".encode("utf-16-le"), "old Word file"),
        ("a.xls", OLD_OFFICE, "shared host"),
        ("a.rtf", r"{\rtf1 No ma", "cut short"),
        ("a.xml", "<reports>\n<report>Ma", "line 2"),
        ("a.hl7", "MSH|^~\\&|A||||||ADT^A01\rPID|1||7", "no HL7 result"),
        ("a.dcm", "Access denied", "not a DICOM"),
        ("a.pdf", "Access denied", "not a PDF"),
        ("a.csv", "", "no text"),
        ("a.csv", "id,text\n", "no text"),
        ("a.csv", "id,text,label\n1,,normal\n", "no text"),
        ("a.csv", 'id,text\n1,Mass\n2,"Cut sho', "line 3 is not closed"),
        ("a.csv", "id,text\n1,Mass\n2,No mass, no cyst\n", "Row 3 has 3 cells"),
        ("a.json", '[{"text": "a"},\n{"te', "line 2"),
        ("a.csv", "a," * 20_000, "16,384 columns"),
        ("a.json", "[" * 50_000, "nested too deeply"),
        ("a.txt", "a" * 2**21, "1 MB"),
        ("a.txt", "a\n" * 101, "100 documents"),
        ("a.json", '{"a": [' + "[]," * 300_000, "100 documents"),
        ("a.json", "[" + ("[" + "1," * 90 + "1],") * 50 * 99, "100 documents"),
        ("a.xml", "<a>" + "<b/>" * 100_000, "1 MB"),
        ("a.csv", "text\n" + "a\n" * 101, "100 documents"),
        ("a.jsonl", '"a"\n' * 101, "100 documents"),
        ("a.csv", "id,text" + ",x" * 5000 + "\n" + "1,a\n" * 99, "1 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_refusal_is_one_line_that_names_the_cause(read, name, data, cause):
    with pytest.raises(UserError, match=cause) as refusal:
        read({name: data}, SMALL)
    assert "\n" not in str(refusal.value)


def test_small_files_that_unpack_past_the_limit(read):
    distinct = [[f"{number} {'a' * 30_000}"] for number in range(50)]
    stored_once = [["a" * 30_000]] * 50
    far_cell = [["text"], ["a"], *[[]] * 50_000, [None] * 16_000 + ["stray"]]
    files = [workbook(Sheet=rows) for rows in (distinct, stored_once, far_cell)]
    for data in [*files, word("a" * 2**21)]:
        assert len(data) < 100_000
        with pytest.raises(UserError, match="1 MB"):
            read({"a.xlsx": data}, SMALL)


def test_files_count_together(read):
    with pytest.raises(UserError, match="100 documents"):
        read(dict.fromkeys(("a.csv", "b.csv"), "text\n" + "a\n" * 60), SMALL)


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_five_megabyte_word(read, name):
    word = "a" * 5_000_000
    assert read({name: word}).corpus.texts == [word]


def reads_or_refuses(read, name, data):
    try:
        corpus = read({name: data}).corpus
    except UserError as error:
        assert "\n" not in str(error)
    else:
        assert len(corpus.ids) == len(corpus) > 0
        assert all(text.strip().encode() for text in corpus.texts)


def test_truncated_and_mislabelled_files(read):
    rows = [["id", "text"], ["1", "Ménière"]]
    table = 'id,text\n1,"Ménière, left"\n'
    files = [workbook(Sheet=rows), word(rows), pdf("Mass."), table.encode("utf-16")]
    for data in [*files, table.encode(), json.dumps(rows).encode()]:
        for name in ("a.csv", "a.json", "a.xlsx", "a.pdf", "a"):
            for eighths in range(1, 9):
                reads_or_refuses(read, name, data[: len(data) * eighths // 8])


KEYS = st.sampled_from(["text", "id", "data", "columns", "r1", ""])
JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(JSON, st.text('id,tex;"\n\r\t 1.', max_size=40), st.binary(max_size=40))
def test_any_content_is_read_or_refused(read, value, text, data):
    reads_or_refuses(read, "a.json", json.dumps(value))
    for name in ("a.csv", "a.txt"):
        reads_or_refuses(read, name, text)
        reads_or_refuses(read, name, data)
