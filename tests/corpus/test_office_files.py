import datetime
import io
from concurrent.futures import ThreadPoolExecutor

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from core.errors import UserError


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def test_excel_cells_read_as_they_are_shown(read):
    shown = {
        12345678901: "12345678901",
        0.1 + 0.2: "0.3",
        "001": "001",
        True: "TRUE",
        "#N/A": "#N/A",
        datetime.date(2024, 1, 5): "2024-01-05",
        datetime.datetime(2024, 1, 5, 9, 30): "2024-01-05 09:30",
        42: "00042",
    }
    book = openpyxl.Workbook()
    book.active.append(["id", "text"])
    for value in shown:
        book.active.append([value, "No effusion."])
    book.active.cell(len(shown) + 1, 1).number_format = "00000"
    assert read({"a.xlsx": saved(book)}).corpus.ids == list(shown.values())


def test_a_windows_line_break_in_a_cell(read, make):
    files = {"a.xlsx": make.workbook(Sheet=[["text"], ["One.\r\nTwo."]])}
    assert read(files).corpus.texts == ["One.\r\nTwo."]


def test_the_sheet_with_the_reports_is_proposed(read, make):
    sheets = {"Cover": [["May"]], "Empty": [], "Data": [["text"], ["No effusion."]]}
    files = {"a.xlsx": make.workbook(**sheets, Old=[["text"], ["Mass."]])}
    assert "Read the sheet “Data”, not “Cover”, “Empty” and “Old”." in read(files).notices
    assert read(files, sheet="old").corpus.texts == ["Mass."]
    for sheet, cause in (("New", "no sheet named “New”"), ("Empty", "no text")):
        with pytest.raises(UserError, match=cause):
            read(files, sheet=sheet)


def test_a_word_report_keeps_its_tables_in_order(read, make):
    data = make.word("CT chest", [["Findings", "Clear lungs."], ["Impression", "Normal."]], "End")
    corpus = read({"ct.docx": data}).corpus
    assert corpus.texts == ["CT chest\nFindings\nClear lungs.\nImpression\nNormal.\nEnd"]
    assert corpus.ids == ["ct.docx"]


def test_word_reads_as_with_tracked_changes_accepted(read):
    document = docx.Document()
    paragraph = document.add_paragraph("There is ")._p
    for xml in (
        "<w:del {}><w:r><w:delText>an</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>no</w:t><w:tab/></w:r></w:ins>",
        "<w:sdt {}><w:sdtContent><w:r><w:t>effusion.</w:t></w:r></w:sdtContent></w:sdt>",
    ):
        paragraph.append(parse_xml(xml.format(nsdecls("w"))))
    assert read({"a.docx": saved(document)}).corpus.texts == ["There is no\teffusion."]


def test_pdf_pages_paragraphs_and_hyphens(read, make):
    loaded = read(
        {"a.pdf": make.pdf("Some ground-\nglass change.\nStable.\n\nNo mass.", "", "End.")}
    )
    assert loaded.corpus.texts == ["Some ground-glass change.\nStable.\n\nNo mass.\nEnd."]
    assert "No text on 1 page (2): blank or scanned." in loaded.notices


def test_a_word_broken_over_two_lines_of_a_pdf(read, make):
    corpus = read({"a.pdf": make.pdf("Pneumothorax? There is no pneumo-\nthorax.")}).corpus
    assert corpus.texts == ["Pneumothorax? There is no pneumothorax."]


def test_pdfs_from_many_threads(read, make):
    texts = [f"Report {number}." for number in range(60)]
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda text: read({"a.pdf": make.pdf(text)}).corpus.texts[0], texts)
    assert list(results) == texts
