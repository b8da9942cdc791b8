import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.files import pdf, word, workbook
from core.corpus.columns import find_column
from core.corpus.parsing import parse
from core.corpus.reading import Reading, Source, read_documents
from core.errors import UserError
from core.limits import Limits

ROWS = [
    ["Accession No.", "Patient ID", "Report Text", "Label"],
    ["001", "7", "No effusion, no mass; heart normal.", "normal"],
    ["002", "8", "Ménière’s disease. A 2.5 cm “cyst” at 30°.", "abnormal"],
    ["003", "7", 'FINDINGS: Clear lungs.\n\nIMPRESSION: A "normal" study.', "normal"],
]
TEXTS = [row[2] for row in ROWS[1:]]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def delimited(rows, **options):
    file = io.StringIO()
    csv.writer(file, **options).writerows(rows)
    return file.getvalue()


TABLES = {
    "clean.csv": delimited(ROWS),
    "bom.csv": delimited(ROWS).encode("utf-8-sig"),
    "windows.CSV": delimited(ROWS, delimiter=";").encode("cp1252"),
    "unicode.txt": delimited(ROWS, delimiter="\t").encode("utf-16"),
    "tabs.tsv": delimited(ROWS, delimiter="\t"),
    "tabs.xls": delimited(ROWS, delimiter="\t"),
    "carets.csv": delimited(ROWS, delimiter="^"),
    "bars.csv": delimited(ROWS, delimiter="|", quoting=csv.QUOTE_ALL),
    "hint.csv": "sep=;\n" + delimited(ROWS, delimiter=";"),
    "title.csv": delimited([["Export, May"], ["Made by:", "RIS"], [], *ROWS]),
    "padded title.csv": delimited([["Export", "", "", ""], *ROWS, [""] * 4]),
    "gaps.csv": delimited([ROWS[0], [], ROWS[1], [""] * 4, ROWS[0], *ROWS[2:]]),
    "index.csv": delimited([[number or "", *row] for number, row in enumerate(ROWS)]),
    "list.json": json.dumps(RECORDS),
    "wrapped.json": json.dumps({"title": "May export", "tags": ["a"], "reports": RECORDS}),
    "columns.json": json.dumps({name: [each[name] for each in RECORDS] for name in ROWS[0]}),
    "pandas.json": json.dumps({n: dict(enumerate(each[n] for each in RECORDS)) for n in ROWS[0]}),
    "split.json": json.dumps({"columns": ROWS[0], "data": ROWS[1:]}),
    "lines.jsonl": "\r\n".join(map(json.dumps, RECORDS)).encode("utf-8-sig"),
}


def summary(corpus):
    return corpus.texts, corpus.ids, corpus.labels, corpus.columns["Patient ID"]


EXPECTED = TEXTS, ["001", "002", "003"], ["normal", "abnormal", "normal"], ["7", "8", "7"]


@pytest.mark.parametrize("name", TABLES)
def test_one_table_however_it_is_saved(read, name):
    assert summary(read({name: TABLES[name]}).corpus) == EXPECTED


def test_the_same_reports_in_office_formats(read):
    assert summary(read({"a.xlsx": workbook(Reports=ROWS)}).corpus) == EXPECTED
    assert summary(read({"renamed.csv": workbook(Reports=ROWS)}).corpus) == EXPECTED
    assert summary(read({"a.docx": word(ROWS)}).corpus) == EXPECTED
    writers = {
        "txt": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        "docx": lambda text: word(*text.split("\n")),
        "pdf": pdf,
    }
    for extension, write in writers.items():
        files = {f"{number}.{extension}": write(text) for number, text in enumerate(TEXTS[:2])}
        corpus = read(files).corpus
        assert (corpus.texts, corpus.ids) == (TEXTS[:2], list(files))
        together = read({f"all.{extension}": write("\n---\n".join(TEXTS))})
        assert together.corpus.texts == TEXTS


def test_csv_spectrum(shared_data):
    paths = sorted((shared_data / "csv-spectrum").glob("*.csv"))
    assert paths
    for path in paths:
        columns = parse(Source(path.name, path.read_bytes()), Reading(), Limits(1, 9)).columns
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        assert rows == json.loads(path.with_suffix(".json").read_bytes()), path.name


def test_nothing_is_retyped(read):
    corpus = read({"a.csv": "id,text\n001,None\n002,N/A\n003,null\n004,nan\n"}).corpus
    assert (corpus.ids, corpus.texts) == (
        ["001", "002", "003", "004"],
        ["None", "N/A", "null", "nan"],
    )
    corpus = read(
        {"a.json": '[{"id": 1.10, "text": "a\\ud83d", "x": {"y": true}, "z": null}]'}
    ).corpus
    assert (corpus.ids, corpus.texts) == (["1.10"], ["a?"])
    assert corpus.columns == {"x.y": ["true"], "z": [""]}


@pytest.mark.parametrize("header", ["report\n", "Befund\n", "Chest export\n\nreport\n", ""])
@pytest.mark.parametrize("quoting", ["{}", '"{}"'])
def test_one_column_with_commas_and_semicolons(read, header, quoting):
    texts = ["No effusion, no mass; stable.", "Small effusion, left; new.", "Mass, 1,200 ml; old."]
    assert read({"a.csv": header + "\n".join(map(quoting.format, texts))}).corpus.texts == texts


@pytest.mark.parametrize(
    ("name", "content", "texts"),
    [
        ("a.csv", "1,No effusion.\n2,Small effusion.\n", ["No effusion.", "Small effusion."]),
        ("a.csv", "001,None\n002,N/A\n003,null\n", ["None", "N/A", "null"]),
        ("a.csv", 'id, text\n1, "No mass, no cyst"\n', ["No mass, no cyst"]),
        (
            "a.csv",
            "nr;befund\n1;Kein Erguss, 2,5 cm\n2;Erguss\n",
            ["Kein Erguss, 2,5 cm", "Erguss"],
        ),
        ("a.csv", "text\nmass,left\ncyst,right\n", ["mass,left", "cyst,right"]),
        ("a.csv", "Report\nid,text\n1,mass\n", ["mass"]),
        ("a.csv", "id,text,text\n1,a,longer\n", ["longer"]),
        ("a.csv", "id,findings,impression\n1,Clear lungs.,Normal.\n", ["Clear lungs.\n\nNormal."]),
        ("a.csv", "id,exam description,report\n1,CT chest with contrast,Normal.\n", ["Normal."]),
        ("a.csv", 'text\n"a\n' + "b" * 400_000 + '"\nc\n', ["a\n" + "b" * 400_000, "c"]),
        ("a.tsv", 'id\ttext\n1\t"Halo" sign\n2\t3" nail\n', ['"Halo" sign', '3" nail']),
        ("a.txt", "No, there is none.\nYes, there is.\n", ["No, there is none.", "Yes, there is."]),
        ("a.txt", "findings, none\nmass, left\n", ["findings, none", "mass, left"]),
        ("a.json", '["a", "b"]', ["a", "b"]),
        ("a.json", '{"documents": ["a", "b"]}', ["a", "b"]),
        ("a.json", '{"r1": "a", "r2": "b"}', ["a", "b"]),
        ("a.json", '{"doc1": {"text": "a"}, "doc2": {"text": "b"}}', ["a", "b"]),
        ("a.json", '{"train": [{"text": "a"}], "test": [{"text": "b"}]}', ["a", "b"]),
        ("a.jsonl", '{"id": 1, "report": "No mass.", "tags": ["x", "y"]}', ["No mass."]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_shapes(read, name, content, texts):
    assert read({name: content}).corpus.texts == texts


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(read, encoding):
    text = "text\n" + "No effusion.\n" * 30_000 + "Ménière’s disease\n"
    assert read({"a.csv": text.encode(encoding)}).corpus.texts[-1] == "Ménière’s disease"


def test_every_row_is_accounted_for(read):
    files = {"a.csv": "Export\nid,text,label\na,Mass.,CT\n\nb, ,CT\nc,Mass. ,ct\nd,Cyst.\n"}
    assert read(files).notices == [
        "Read 3 documents from “a.csv”.",
        "Skipped 1 title row above the header.",
        "Skipped 1 blank row (row 4).",
        "Found 1 row with cells missing at the end (row 7).",
        "Text from “text”; ids from “id”; labels from “label”.",
        "Skipped 1 row with no text (row 5).",
        "Merged labels that differ only in case, spacing or a full stop: “CT”.",
        "Kept 1 duplicate of earlier text (c).",
    ]
    assert read(files, drop_duplicates=True).corpus.ids == ["a", "d"]


def test_chosen_columns_match_loosely(read):
    corpus = read(
        {"a.csv": TABLES["clean.csv"]},
        text_columns=("LABEL", " report_text"),
        id_column="patientid",
        label_column="",
    ).corpus
    assert corpus.texts[0] == f"normal\n\n{TEXTS[0]}"
    assert (corpus.ids, corpus.labels) == (["7", "8", "7"], None)
    with pytest.raises(UserError, match=r"no column named “c”\. Choose from “a” and “b”"):
        find_column(["a", "b"], "c")


def test_several_files_share_columns(read):
    loaded = read(
        {
            "a.csv": "text,Label\nMass.,x\n",
            "b.csv": "label,report,age\ny,Cyst.,5\n",
            "c.txt": "One.\nTwo.",
            "d.txt": "",
        }
    )
    assert loaded.corpus.texts == ["Mass.", "Cyst.", "One.\nTwo."]
    assert loaded.corpus.ids == ["Doc1", "Doc2", "c.txt"]
    assert loaded.corpus.labels == ["x", "y", ""]
    assert loaded.corpus.columns["age"] == ["", "5", ""]
    assert "“d.txt”: It holds no text." in loaded.notices[-1]


def test_the_api_takes_paths_and_plain_names(tmp_path):
    (tmp_path / "a.txt").write_text("One.\nTwo.")
    (tmp_path / "a.csv").write_text("a,b\nx,longer")
    assert len(read_documents(tmp_path / "a.txt", split="none")) == 1
    assert read_documents(tmp_path / "a.csv", text_columns="A").texts == ["x"]
    with pytest.raises(UserError, match="cannot be opened"):
        read_documents(tmp_path / "missing.txt")


CELLS = st.text('ab ,;"\n\t|é0', min_size=1, max_size=12).map("x{}".format)


@given(st.lists(CELLS, min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_whatever_csv_writes_is_read_back(read, texts, separator):
    content = delimited([("id", "text"), *enumerate(texts)], delimiter=separator)
    assert read({"a.csv": content.encode("utf-8-sig")}).corpus.texts == texts


def test_a_power_is_no_separator(read):
    texts = ["Volume 10^3 mm.", "Count 5^2 cells.", "Mass of 2^3 mm."]
    assert read({"a.csv": "\n".join(texts).encode()}).corpus.texts == texts
