import io
from zipfile import ZipFile

import docx
import pytest
from docx.oxml.ns import nsdecls

import core
from benchmarks.files import word, zipped


def with_body(xml, **parts):
    archive = ZipFile(io.BytesIO(word()))
    files = {name: archive.read(name) for name in archive.namelist()}
    body = f"<w:document {nsdecls('w', 'r')}><w:body>{xml}</w:body></w:document>"
    return zipped(files | {"word/document.xml": body.encode()} | parts)


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def field(form="", code="", result=""):
    def mark(kind, inside=""):
        return f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'

    return (
        mark("begin", f"<w:ffData>{form}</w:ffData>")
        + code
        + mark("separate")
        + result
        + mark("end")
    )


ENTRIES = '<w:listEntry w:val="a"/><w:listEntry w:val="no"/>'
SYMBOL = '<w:rFonts w:ascii="Symbol"/>'
PROMPT = "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>"


@pytest.mark.parametrize(
    ("xml", "printed", "notice"),
    [
        (run("3") + '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>' + run("4"), "3×4", ""),
        (run("³", SYMBOL) + run("5 ") + run("\uf06d", SYMBOL) + run("m"), "≥5 μm", ""),
        (run("10") + run("3", '<w:vertAlign w:val="superscript"/>'), "10³", ""),
        (
            field(f'<w:ddList><w:result w:val="1"/>{ENTRIES}</w:ddList>') + run(" mass"),
            "no mass",
            "",
        ),
        (field(f"<w:ddList>{ENTRIES}</w:ddList>", result=run("a")) + run(" mass"), "a mass", ""),
        (field("<w:checkBox><w:checked/></w:checkBox>") + run(" Mass"), "☒ Mass", ""),
        (field('<w:checkBox><w:default w:val="0"/></w:checkBox>') + run(" Mass"), "☐ Mass", ""),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>' + run(" Mass"), "☒ Mass", ""),
        (field(code=field(result=run("code")), result=run("Mass")), "Mass", ""),
        (run("No ", "<w:vanish/>") + run("mass", '<w:vanish w:val="0"/>'), "mass", "hidden text"),
        (run("No ", "<w:strike/>") + run("mass"), "mass", "struck-out"),
        (run("Mass") + PROMPT.format(run("Click or tap here")), "Mass", "unfilled"),
        (run("No mass") + '<w:r><w:br w:type="page"/></w:r>' + run("Cyst"), "No mass\nCyst", ""),
        ('<w:pPr><w:pStyle w:val="ListBullet"/></w:pPr>' + run("mass"), "• mass", ""),
        (f"<w:del>{run('an')}</w:del><w:ins>{run('no')}</w:ins>" + run(" mass"), "no mass", ""),
        (
            run("No")
            + f"<w:r><w:txbxContent><w:p>{run('Box')}</w:p></w:txbxContent></w:r>"
            + run(" mass"),
            "No mass\nBox",
            "",
        ),
    ],
    ids=lambda value: value[:12],
)
def test_a_paragraph_reads_as_printed(read, xml, printed, notice):
    loaded = read({"a.docx": with_body(f"<w:p>{xml}</w:p>")})
    assert loaded.corpus.texts == [printed]
    assert notice in " ".join(loaded.notices)


def test_tables_in_a_report_stay_in_order(read):
    sections = [["Findings", "Clear lungs."], ["Effusion", "No"], ["Impression", "Normal."]]
    corpus = read({"ct.docx": word("CT chest", sections, "End")}).corpus
    assert corpus.texts == [
        "CT chest\nFindings\nClear lungs.\nEffusion\tNo\nImpression\nNormal.\nEnd"
    ]
    assert corpus.ids == ["ct.docx"]


def test_merged_cells_keep_their_columns(read):
    rows = [["id", "patient", "exam", "report"], ["1", "7", "CT", "Mass."]]
    rows += [["2", "", "MR", "Cyst."], ["3", "8", "", "Clot."]]
    document = docx.Document(io.BytesIO(word(rows)))
    table = document.tables[0]
    table.cell(1, 1).merge(table.cell(2, 1))
    table.cell(3, 1).merge(table.cell(3, 2))
    document.save(file := io.BytesIO())
    corpus = read({"a.docx": file.getvalue()}).corpus
    assert (corpus.texts, corpus.columns["patient"]) == (["Mass.", "Cyst.", "Clot."], list("778"))


def test_an_embedded_body_is_read_or_named(read):
    links = b'<Relationships><Relationship Id="b" Target="/word/body.html"/></Relationships>'
    parts = {"word/_rels/document.xml.rels": links, "word/body.html": b"<p>No mass.</p>"}
    xml = f'<w:p>{run("Top")}</w:p><w:altChunk r:id="b"/><w:altChunk r:id="missing"/>'
    loaded = read({"a.docx": with_body(xml, **parts)})
    assert loaded.corpus.texts == ["Top\nNo mass."]
    assert "an embedded document that could not be read" in loaded.notices[1]


def test_page_headers_are_named(read):
    document = docx.Document(io.BytesIO(word("Mass.")))
    document.sections[0].header.add_paragraph("General Hospital")
    document.save(file := io.BytesIO())
    loaded = read({"a.docx": file.getvalue()})
    assert (loaded.corpus.texts, loaded.notices[1]) == (
        ["Mass."],
        "Left out page headers and footers.",
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("text-box", "Datum plane"),
        ("strict-format", "Test"),
        ("tables", "Above\nTop left\nTop right\nBottom left\nBottom right\nBelow"),
        ("footnotes", "Ouch.\n\n A tachyon walks into a bar.\n\n Fin."),
        ("strikethrough", "Sold out"),
    ],
)
def test_files_that_word_wrote(read, shared_data, name, text):
    data = (shared_data / f"formats/word/{name}.docx").read_bytes()
    assert read({"a.docx": data}).corpus.texts == [text]


def test_the_strict_format_is_read(read):
    archive = ZipFile(io.BytesIO(word("No mass.")))
    usual = b"http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    strict = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
    files = {name: archive.read(name).replace(usual, strict) for name in archive.namelist()}
    assert strict in files["word/document.xml"]
    assert read({"a.docx": zipped(files)}).corpus.texts == ["No mass."]


def test_a_checklist_in_a_table_keeps_each_answer_with_its_item(read):
    corpus = read({"a.docx": word([["Pneumothorax", "No"], ["Effusion", "Yes"]])}).corpus
    found = core.count_findings(corpus, ["pneumothorax", "effusion"]).statuses
    assert found == {"pneumothorax": ["absent"], "effusion": ["present"]}


def test_fields_that_word_draws_from_their_instructions(read):
    document = docx.Document()
    paragraph = document.add_paragraph("Nodule ")
    for code in (r' SYMBOL 179 \f "Symbol" \s 10', "MACROBUTTON NoMacro [Size]"):
        run = paragraph.add_run()._r
        for name, kind in (("fldChar", "begin"), ("instrText", None), ("fldChar", "end")):
            attributes = {docx.oxml.ns.qn("w:fldCharType"): kind} if kind else {}
            run.append(docx.oxml.OxmlElement(f"w:{name}", attributes))
        run[1].text = code
    paragraph.add_run("5 mm")
    document.save(file := io.BytesIO())
    loaded = read({"a.docx": file.getvalue()})
    assert loaded.corpus.texts == ["Nodule ≥5 mm"]
    assert "Left out unfilled form fields." in loaded.notices
