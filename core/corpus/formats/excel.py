"""Excel workbooks: one sheet, with numbers and dates as plain strings."""

import datetime
import io
import re
from dataclasses import replace
from zipfile import ZipFile

from python_calamine import (
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ...errors import UserError
from ...limits import Limits
from ..columns import find_column
from ..tables import CELL_BYTES, Table, table_from_rows
from ..wording import listed_names, quoted

_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>"""
)
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,10})<""")


def read_workbook(data: bytes, limits: Limits, sheet: str | None, header: bool | None) -> Table:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise UserError("It has a password. Save a copy without one.") from None
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = tuple(each.name for each in sheets)
    if sheet is None:
        visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        sheet = (
            visible[0]
            if len(visible) == 1
            else max(visible, key=lambda name: _wordiness(workbook, name))
        )
    sheet = find_column(names, sheet, "sheet")
    cells = workbook.get_sheet_by_name(sheet, load_merged_cells=False)
    rows = cells.to_python(skip_empty_area=False, preserve_errors=True)
    table = table_from_rows(([_shown(cell) for cell in row] for row in rows), limits, header)
    notices = table.notices
    if others := [name for name in names if name != sheet]:
        notices = [f"Read the sheet {quoted(sheet)}, not {listed_names(others)}.", *notices]
    return replace(table, notices=notices, sheets=names, sheet=sheet)


def check_sheets(archive: ZipFile, limits: Limits) -> int:
    """The size of the cells' text. A small workbook that would be huge in memory is refused."""
    lengths: list[int] = []
    uses: list[bytes] = []
    for member in archive.infolist():
        xml = archive.read(member)
        if member.filename.lower().endswith("sharedstrings.xml"):
            lengths = [len(item) for item in re.split(rb"<(?:\w+:)?si\b", xml)[1:]]
        elif cells := _FILLED_CELL.findall(xml):
            column = max({letters for letters, _ in cells}, key=_column_number)
            row = max(int(digits) for _, digits in cells)
            if CELL_BYTES * _column_number(column) * row > limits.bytes:
                raise UserError(
                    f"A sheet reaches column {column.decode()} and row {row:,}, which is past the "
                    f"limit of {limits.megabytes:,} MB. Delete stray cells, or save it as CSV."
                )
            uses += _SHARED_TEXT.findall(xml)
    # A text is stored once, however many cells show it.
    size = sum(lengths[index] for index in map(int, uses) if index < len(lengths))
    limits.check_size(size)
    return size


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _wordiness(workbook: CalamineWorkbook, name: str) -> int:
    """Reports, rather than a cover sheet or a list of codes."""
    rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(nrows=1000)
    words = sum(
        cell.count(" ") + 1 for row in rows for cell in row if cell and isinstance(cell, str)
    )
    return words


def _shown(cell: object) -> str:
    match cell:
        case str():
            return cell
        case bool():
            return str(cell).upper()
        case float():
            # Excel shows 15 digits, so 0.1 + 0.2 is 0.3.
            return str(int(cell)) if cell.is_integer() and abs(cell) < 1e18 else f"{cell:.15g}"
        case datetime.datetime() | datetime.time():
            return str(cell.replace(microsecond=0)).removesuffix(":00")
        case CellError():
            return cell.value
    return str(cell)
