"""Files as other programs write them, made in memory."""

import io
import textwrap
from types import SimpleNamespace

import docx
import pytest
import xlsxwriter

from core.corpus.reading import Reading, Source, read_files
from core.limits import Limits


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def word(*blocks):
    """A string is a paragraph, and a list of rows a table."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
        else:
            table = document.add_table(0, len(block[0]))
            for row in block:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = text
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def pdf(*pages):
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        lines = [part for line in page.split("\n") for part in textwrap.wrap(line, 80) or [""]]
        shown = " ".join(f"<{line.encode('cp1252').hex()}> Tj T*" for line in lines)
        stream = f"BT /F 11 Tf 14 TL 50 750 Td {shown} ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</F {font}>>>>>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


@pytest.fixture(scope="session")
def make():
    return SimpleNamespace(workbook=workbook, word=word, pdf=pdf)


@pytest.fixture(scope="session")
def read():
    """Reads {name: text or bytes}."""

    def run(files, limits=None, **options):
        sources = [
            Source(name, data.encode() if isinstance(data, str) else data)
            for name, data in files.items()
        ]
        return read_files(sources, Reading(**options), limits or Limits(200, 500_000))

    return run
