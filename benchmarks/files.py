"""The same reports as other programs write them, in every format and layout. Also for tests."""

import csv
import html
import io
import json
import textwrap
import zlib
from collections.abc import Callable, Mapping, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pydicom
import xlsxwriter

Rows = Sequence[Sequence[object]]
Files = dict[str, bytes]


def delimited(rows: Rows, separator: str = ",") -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode()


def workbook(**sheets: Rows) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def word(*blocks: str | Rows) -> bytes:
    """A string is a paragraph, and a list of rows a table."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
        else:
            table = document.add_table(0, len(block[0]))
            for row in block:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = str(text)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def pdf(*pages: str) -> bytes:
    return drawn_pdf([pdf_text(page) for page in pages])


def pdf_text(text: str, place: str = "1 0 0 1 50 750") -> str:
    lines = [part for line in text.split("\n") for part in textwrap.wrap(line, 80) or [""]]
    shown = " ".join(f"<{line.encode('cp1252', 'replace').hex()}> Tj T*" for line in lines)
    return f"BT /F 11 Tf 14 TL {place} Tm {shown} ET"


def drawn_pdf(
    pages: Sequence[str], page: str = "", root: str = "", font: str = "", more: Sequence[str] = ()
) -> bytes:
    """From drawing commands, and entries to add. The objects in `more` are numbered from 3."""
    font = f"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding{font}>>"
    kids = " ".join(f"{3 + len(more) + 2 * number} 0 R" for number in range(len(pages)))
    objects = [f"<</Type/Catalog/Pages 2 0 R{root}>>"]
    objects += [f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>", *more]
    for commands in pages:
        stream = zlib.compress(commands.encode()).decode("latin-1")
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</F {font}>>>>{page}>>",
            f"<</Length {len(stream)}/Filter/FlateDecode>>stream\n{stream}\nendstream",
        ]
    body, places = ["%PDF-1.4\n"], [9]
    for number, each in enumerate(objects, 1):
        body.append(f"{number} 0 obj\n{each}\nendobj\n")
        places.append(places[-1] + len(body[-1]))
    body += [f"xref\n0 {len(places)}\n{0:010} 65535 f \n"]
    body += [f"{place:010} 00000 n \n" for place in places[:-1]]
    body += [f"trailer<</Size {len(places)}/Root 1 0 R>>\nstartxref\n{places[-1]}\n%%EOF"]
    return "".join(body).encode("latin-1")


def rtf(text: str) -> str:
    marks = {"\\": "\\\\", "{": "\\{", "}": "\\}", "\n": "\\par\n"}
    body = "".join(marks.get(c, c) if c.isascii() else f"\\u{ord(c)}?" for c in text)
    return r"{\rtf1\ansi\deff0{\fonttbl{\f0\fswiss Arial;}}\f0\fs20 " + body + "}"


def paragraphs(text: str) -> str:
    return "".join(f"<p>{html.escape(line) or '&nbsp;'}</p>" for line in text.split("\n"))


def web_table(rows: Rows) -> bytes:
    cells = ("".join(f"<td>{paragraphs(str(cell))}</td>" for cell in row) for row in rows)
    return f"<html><body><table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>".encode()


def hl7_escaped(text: str) -> str:
    letters = {ord(mark): f"\\{letter}\\" for mark, letter in zip("\\|^~&", "EFSRT", strict=True)}
    return text.translate(letters).replace("\n", "\\.br\\")


def hl7(accession: str, *segments: str) -> str:
    head = [
        r"MSH|^~\&|RIS|GENERAL|EMR|GENERAL|20240105||ORU^R01|1|P|2.5",
        "PID|1||5550123^^^GENERAL^MR||Quimby^Zelda^R||19600102|F",
        f"OBR|1||{accession}|71046^XR CHEST",
    ]
    return "\r".join([*head, *segments, ""])


def sr_item(kind: str, name: str, *children: pydicom.Dataset, **values: object) -> pydicom.Dataset:
    item, code = pydicom.Dataset(), pydicom.Dataset()
    code.CodeMeaning = name
    item.RelationshipType, item.ValueType, item.ConceptNameCodeSequence = "CONTAINS", kind, [code]
    for key, value in (values | ({"ContentSequence": list(children)} if children else {})).items():
        setattr(item, key, value)
    return item


def dicom(accession: str, *items: pydicom.Dataset, **values: object) -> bytes:
    report = sr_item("CONTAINER", "Imaging Report", *items, **values)
    report.SpecificCharacterSet, report.AccessionNumber = "ISO_IR 192", accession
    report.PatientName, report.PatientID = "Quimby^Zelda", "5550123"
    report.SOPClassUID, report.SOPInstanceUID = pydicom.uid.BasicTextSRStorage, "1.2.3"
    report.file_meta = pydicom.dataset.FileMetaDataset()
    report.file_meta.TransferSyntaxUID = pydicom.uid.ExplicitVRLittleEndian
    file = io.BytesIO()
    report.save_as(file, enforce_file_format=True)
    return file.getvalue()


def zipped(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def _rows(texts: list[str], write: Callable[[str], str] = str) -> Rows:
    return [("accession", "report"), *((f"A{n}", write(text)) for n, text in enumerate(texts))]


def _line_rows(texts: list[str]) -> Rows:
    rows = [
        (f"A{n}", number, line)
        for n, text in enumerate(texts)
        for number, line in enumerate(text.split("\n"), 1)
    ]
    return [("ORDER_ID", "LINE", "NARRATIVE"), *sorted(rows, key=lambda row: row[1])]


def _each(extension: str, write: Callable[[str], bytes]) -> Callable[[list[str]], Files]:
    return lambda texts: {f"{n:06}.{extension}": write(text) for n, text in enumerate(texts)}


def _xml(texts: list[str]) -> bytes:
    records = (f'<exam id="{n}"><text>{html.escape(t)}</text></exam>' for n, t in enumerate(texts))
    return f"<?xml version='1.0'?><export>{''.join(records)}</export>".encode()


def _messages(texts: list[str]) -> bytes:
    def results(text: str) -> list[str]:
        return [f"OBX|1|TX|REP||{hl7_escaped(line)}||||||F" for line in text.split("\n")]

    return "".join(hl7(f"A{n}", *results(text)) for n, text in enumerate(texts)).encode()


def _ruled(texts: list[str]) -> str:
    return "\n---\n".join(texts)


LAYOUTS: dict[str, Callable[[list[str]], Files]] = {
    "Text": lambda texts: {"a.txt": _ruled(texts).encode()},
    "CSV": lambda texts: {"a.csv": delimited(_rows(texts))},
    "CSV, a row a line": lambda texts: {"a.csv": delimited(_line_rows(texts))},
    "CSV of HTML": lambda texts: {"a.csv": delimited(_rows(texts, paragraphs))},
    "CSV of RTF": lambda texts: {"a.csv": delimited(_rows(texts, rtf))},
    "CSV of HL7 escapes": lambda texts: {"a.csv": delimited(_rows(texts, hl7_escaped))},
    "Excel": lambda texts: {"a.xlsx": workbook(Reports=_rows(texts))},
    "HTML table": lambda texts: {"a.xls": web_table(_rows(texts))},
    "JSON": lambda texts: {"a.json": json.dumps([{"text": text} for text in texts]).encode()},
    "XML": lambda texts: {"a.xml": _xml(texts)},
    "HL7": lambda texts: {"a.hl7": _messages(texts)},
    "Word": lambda texts: {"a.docx": word(_ruled(texts))},
    "RTF": lambda texts: {"a.rtf": rtf(_ruled(texts)).encode()},
    "HTML": lambda texts: {"a.html": paragraphs(_ruled(texts)).encode()},
    "PDF": lambda texts: {"a.pdf": pdf(*(f"{text}\n---" for text in texts[:-1]), texts[-1])},
    "Zip of text files": lambda texts: {"a.zip": zipped(_each("txt", str.encode)(texts))},
    "DICOM SR, a file each": _each(
        "dcm", lambda text: dicom("A1", sr_item("TEXT", "Report text", TextValue=text))
    ),
}
