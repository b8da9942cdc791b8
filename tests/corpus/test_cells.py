"""Tables as hospitals export them."""

import pytest

import core
from benchmarks.files import delimited, rtf, workbook
from core.cli.main import main
from core.corpus.contents import Source
from core.corpus.labels import columns_with_several
from core.corpus.pasted_files import pasted_file
from core.corpus.uploads import Uploads
from core.errors import UserError
from core.limits import Limits

LIMITS = Limits(1, 100)
SHOWN = "No effusion\nNodule < 5 mm"


def column(*cells):
    return {"a.csv": delimited([("id", "text"), *enumerate(cells)])}


def section(corpus, name):
    return list(corpus.text.only((name,)).passages(range(len(corpus))))


@pytest.mark.parametrize(
    "cell",
    [
        "<p>No effusion<br>Nodule &lt; 5&nbsp;mm</p>",
        "<P class=x>No <b>eff</b>usion</P>\n<P>Nodule < 5 mm</P>",
        "<b>No effusion</b>\nNodule < 5 mm",
        "&lt;p&gt;No effusion&lt;br/&gt;Nodule &amp;lt; 5 mm&lt;/p&gt;",
        "No effusion\nNodule &lt; 5&#160;mm",
        rtf(SHOWN),
        r"No effusion\.br\Nodule < 5 mm",
        r"No effusion\X0D\\X0A\Nodule < 5 mm",
        r"No effusion\nNodule < 5 mm",
        r"No effusion\r\nNodule < 5 mm",
        r"No effusion\rNodule < 5 mm",
        r"No effusion\u000aNodule \u003c 5 mm",
        r"No effusion\E\.br\E\Nodule < 5 mm",
        r"No effusion\par Nodule < 5 mm",
        "No effusion</br>Nodule < 5 mm",
        "No effusion<br><st1:place>Nodule</st1:place> < 5 mm",
        "No effusion\vNodule < 5 mm",
        "No effusion¶Nodule < 5 mm",
        "No effusion_x000D_Nodule < 5 mm",
        "No effusion_x000D_\nNodule < 5 mm",
    ],
)
def test_markup_is_read_as_what_it_stands_for(read, cell):
    loaded = read(column(cell, "Mass <3 cm."))
    assert loaded.corpus.texts == [SHOWN, "Mass <3 cm."]
    assert any("Read markup" in notice for notice in loaded.notices)
    assert read(column(cell), markup=False).corpus.texts == [cell]


@pytest.mark.parametrize(
    "cell",
    [
        "Nodule <5 mm and >2 mm; <a few> cysts, p <b or so>.",
        r"Saved in C:\nodules\new and \\nas\scans, positive\negative, T1\T2.",
        r"Cyst ~5 mm, ~stable, left\right, in C:\par\u2265 (see ¶ 2).",
        "SjÃ¶gren",
        "R&D; size &c; T1,T2,FLAIR and C3,C4, e.g., Mass., read by A. Smith, M.D., Chair.",
    ],
)
def test_text_that_only_looks_like_markup_stays(read, cell):
    assert read(column(cell)).corpus.texts == [cell]


def test_unknown_tags_stay_in_a_column_of_html(read):
    texts = read(column("<p>Seen by <NAME>, <a few cysts> of <5 mm.</p>")).corpus.texts
    assert texts == ["Seen by <NAME>, <a few cysts> of <5 mm."]


def test_dashes_under_the_header_are_no_document(read):
    assert read({"a.csv": "id,report\n--,------\n1,No mass."}).corpus.texts == ["No mass."]


def test_line_breaks_saved_as_tildes(read):
    texts = read(column("No effusion~Nodule ~5 mm~IMPRESSION:~1. Nodule")).corpus.texts
    assert texts == ["No effusion\nNodule ~5 mm\nIMPRESSION:\n1. Nodule"]


def test_line_breaks_saved_as_commas(read):
    cell = "FINDINGS:,No hemorrhage.,Old infarct.,IMPRESSION:,Atrophy."
    for corpus in (
        read(column(cell)).corpus,
        read({"a.txt": cell}).corpus,
        read({"a.csv": cell}).corpus,
        pasted_file(cell, LIMITS).corpus,
    ):
        assert corpus.texts == ["FINDINGS:\nNo hemorrhage.\nOld infarct.\nIMPRESSION:\nAtrophy."]
    assert section(corpus, "impression") == ["Atrophy."]


def test_a_stray_comma_breaks_no_other_cell(read):
    cells = ["No effusion.,Old infarct.", "No mass,Effusion or rt., lt. cyst."]
    assert read(column(*cells)).corpus.texts == ["No effusion.\nOld infarct.", cells[1]]


def test_a_row_for_each_line_in_any_order(read):
    table = "ROW_ID,PAT_ID,ORDER_ID,LINE,NARRATIVE\n"
    table += "1,7,A,10,Last.\n2,7,B,1,Cyst.\n3,7,A,2,effusion.\n4,7,A,1,No\n5,7,A,3,\n"
    loaded = read({"a.csv": table})
    assert (loaded.corpus.ids, loaded.corpus.texts) == (
        ["A", "B"],
        ["No\neffusion.\n\nLast.", "Cyst."],
    )
    assert "Joined 5 rows into 2 documents" in " ".join(loaded.notices)
    assert len(read({"a.csv": table}, join_rows=False).corpus) == 4


def test_line_numbers_as_a_spreadsheet_leaves_them(read):
    table = "accession,Line No,text\nA,1.0,No\n,2.0,mass.\nB,1.0,Cyst.\nB,n/a,Clot.\n"
    assert read({"a.csv": table}).corpus.texts == ["No\nmass.", "Cyst.\nClot."]


def test_rows_that_only_share_a_patient_stay_apart(read):
    for header in (
        "PATIENT_ID,LINE,NARRATIVE",
        "STUDY_DATE,LINE,TEXT",
        "MRN,SEQ,REPORT",
        "accession,age,report",
    ):
        files = {"a.csv": f"{header}\n7,1,Mass.\n7,2,Cyst.\n"}
        assert read(files).corpus.texts == ["Mass.", "Cyst."]
    assert read(files, join_rows=True).corpus.texts == ["Mass.\nCyst."]


def test_lines_count_as_documents_only_once_joined(read):
    lines = [("accession", "line", "text"), *((n // 10, n % 10 + 1, "Mass.") for n in range(900))]
    assert len(read({"a.csv": delimited(lines)}, LIMITS).corpus) == 90


def test_columns_named_for_sections_are_sections(read):
    table = "id,Findings,IMPRESSION_TEXT\n1,Clear lungs.,Normal.\n2,,Mass.\n"
    assert section(read({"a.csv": table}).corpus, "impression") == ["Normal.", "Mass."]
    uploads = Uploads.of(core.load_sample("statements")).add(
        [Source("a.csv", table.encode())], LIMITS
    )
    corpus = uploads.edit({0: {"text": "Large cyst.\n\nBenign."}}, [], [], LIMITS).corpus
    assert section(corpus, "findings") == ["Large cyst.", ""]
    assert corpus.cells("IMPRESSION_TEXT") == ["Benign.", "Mass."]


def test_the_report_column_is_the_text_even_when_empty(read):
    table = "Accession,Exam Text,Report\n1,CT CHEST ABDOMEN PELVIS WITH CONTRAST,Normal.\n"
    assert read({"a.csv": table}).corpus.texts == ["Normal."]
    with pytest.raises(UserError, match="“report” is empty"):
        read({"a.csv": "id,report,modality\n1,,CT\n2,,MR\n"})


@pytest.mark.parametrize(
    "top",
    [
        [["Radiology report", "May 2024"], ["Accession", "Report"]],
        [["Exported", "2024-05-01"], ["Auftrag", "Befund"]],
        [["Site", "General Hospital"], ["Acc#", "Dictated"]],
        [["Made by:", "RIS"], [], ["Auftrag", "Befund"]],
        [["Patient report", "Exam notes"], ["Accession", "Report", "Modality"]],
        [],
    ],
)
@pytest.mark.parametrize("texts", [["No effusion.", "Small mass."], ["no effusion", "small mass"]])
def test_the_right_header_or_none(read, top, texts):
    rows = [["A01", texts[0]], ["A02", texts[1]]]
    assert read({"a.xlsx": workbook(Sheet=top + rows)}).corpus.texts == texts


def test_the_header_row_can_be_chosen(read):
    files = {"a.csv": "id,text\n\nx,y\n1,Mass.\n"}
    corpus = read(files, header_row=3, id_column="x").corpus
    assert (corpus.ids, corpus.texts) == (["1"], ["Mass."])
    with pytest.raises(UserError, match="Row 2 cannot be the header"):
        read(files, header_row=2)


def test_each_file_has_its_own_choices(tmp_path, capfd):
    a, b = tmp_path / "a.xlsx", tmp_path / "b.xlsx"
    a.write_bytes(workbook(Sheet=[["x", "y"], ["mass", "A long remark."]]))
    b.write_bytes(workbook(Sheet=[["y", "z"], ["cyst", "A long remark."]]))
    per_file = {"a.xlsx": {"text_columns": "x"}, "b.xlsx": {"text_columns": "y"}}
    assert core.read_documents(a, b, per_file=per_file).texts == ["mass", "cyst"]
    assert core.read_documents(a, b, text_columns=["x", "z"]).texts == ["mass", "A long remark."]
    with pytest.raises(UserError, match="no column named “w”"):
        core.read_documents(a, b, text_columns=["x", "w"])
    main(["matrix", str(a), str(b), "--text-column", "a.xlsx=x", "--text-column", f"{b}=y"])
    assert capfd.readouterr().out.split()[0] == "document,cyst,mass"


def test_a_cell_of_several_labels(read):
    table = (
        b'text,Problems\nA.,Cardiomegaly;Effusion\nB.,effusion\nC.,\nD.,"Effusion; Mass, left"\n'
    )
    assert columns_with_several(read({"a.csv": table}).corpus) == ["Problems"]
    corpus = read(
        {"a.csv": table}, split_labels="problems", label_column="Problems: effusion"
    ).corpus
    assert corpus.labels == ["yes", "yes", "no", "yes"]
    assert corpus.columns["Problems: Mass, left"] == ["no", "no", "no", "yes"]
    uploads = Uploads.of(core.load_sample("statements")).add([Source("a.csv", table)], LIMITS)
    uploads = uploads.with_split_labels(["Problems"], LIMITS).edit({}, [], [2], LIMITS)
    assert uploads.corpus.columns["Problems: Cardiomegaly"] == ["yes", "no", "no"]
    other = uploads.add([Source("b.txt", b"E.")], LIMITS).corpus
    assert other.columns["Problems: Cardiomegaly"] == ["yes", "no", "no", ""]
    assert list(uploads.with_split_labels([], LIMITS).corpus.columns) == ["Problems"]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_pasted_table_is_a_table(separator):
    rows = [("id", "report", "label"), (1, "No mass, no cyst.", "a"), (2, "One.\nTwo.", "b")]
    corpus = pasted_file(delimited(rows, separator).decode(), LIMITS).corpus
    assert (corpus.texts, corpus.labels) == (["No mass, no cyst.", "One.\nTwo."], ["a", "b"])


@pytest.mark.parametrize(
    "text",
    [
        "Pneumothorax\tNo\nEffusion\tYes",
        "Exam\tCT chest\nFindings\tClear lungs\nImpression\tNormal",
        "No,there is none\nYes,there is",
        "No effusion, no mass.\nSmall effusion, left.",
        "id,text",
        "<b>Bold</b> &amp; <script>a()</script>",
    ],
)
def test_other_pastes_are_not(text):
    assert pasted_file(text, LIMITS) is None
