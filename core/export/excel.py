"""Excel workbooks, in which users' text stays text.

XlsxWriter makes the book, with each sheet's headings and one last cell that marks its extent. The
rows go in here, a line of XML each: cell by cell, XlsxWriter takes ten times the time and memory.
"""

import io
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from html import escape
from typing import Any, BinaryIO, NamedTuple

Cell = str | float

_LONGEST_CELL = 32_767
_CUT = " […cut: Excel holds no more in a cell]"
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
"""What XML cannot hold, and what would be taken for Excel's code for such a character."""
_AROUND_ROWS = re.compile(
    r'(.*?</row>)(?:<row [^>]*><c r="\w+"( s="\d+")?.*</row>)?(.*)', re.DOTALL
)
_REMEMBERED_CELLS = 2**14


class Column(NamedTuple):
    heading: str
    width: int
    """In characters. A longer heading widens it."""
    cells: Sequence[Cell]


class Sheet(NamedTuple):
    name: str
    columns: Sequence[Column]
    prose: bool = False
    """Its cells wrap, and it has no filter buttons."""


def write_sheets(file: BinaryIO, sheets: Sequence[Sheet]) -> None:
    from zipfile import ZIP_DEFLATED, ZipFile

    import xlsxwriter

    outline, packed = io.BytesIO(), io.BytesIO()
    with xlsxwriter.Workbook(outline, {"in_memory": True}) as book:
        for sheet in sheets:
            _outline(book, sheet)
    parts = {f"xl/worksheets/sheet{number}.xml": sheet for number, sheet in enumerate(sheets, 1)}
    with ZipFile(outline) as empty, ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=2) as full:
        for name in empty.namelist():
            xml = empty.read(name).decode()
            with io.TextIOWrapper(full.open(name, "w"), "utf-8", newline="") as part:
                part.writelines(_with_rows(xml, parts[name]) if name in parts else [xml])
    file.write(packed.getbuffer())


def _outline(book: Any, sheet: Sheet) -> None:
    page, bold = book.add_worksheet(sheet.name), book.add_format({"bold": True})
    page.freeze_panes(1, 1)
    for place, (heading, width, _) in enumerate(sheet.columns):
        page.set_column(place, place, max(width, min(len(heading) + 4, 40)))
        page.write_string(0, place, heading, bold)
    last = len(sheet.columns[0].cells), len(sheet.columns) - 1
    if last[0]:
        wrapped = book.add_format({"text_wrap": True, "valign": "top"})
        page.write_number(*last, 0, wrapped if sheet.prose else None)
    if not sheet.prose:
        page.autofilter(0, 0, *last)


def _with_rows(outline: str, sheet: Sheet) -> Iterator[str]:
    _, before, style, after, _ = _AROUND_ROWS.split(outline)
    as_xml = lru_cache(_REMEMBERED_CELLS)(partial(_cell, style or ""))
    yield before
    for number, cells in enumerate(zip(*(each.cells for each in sheet.columns), strict=True), 2):
        yield f'<row r="{number}">{"".join(map(as_xml, cells))}</row>'
    yield after


def _cell(style: str, value: Cell) -> str:
    if not isinstance(value, str):
        return f"<c{style}><v>{value!r}</v></c>"
    if len(value) > _LONGEST_CELL:
        value = value[: _LONGEST_CELL - len(_CUT)] + _CUT
    text = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(value, quote=False))
    written = f'<c{style} t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'
    return written if value else "<c/>"
