"""Excel workbooks: one sheet, with numbers and dates as plain strings."""

import datetime
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from python_calamine import (
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ...errors import UserError
from ...limits import Limits
from ...messages import PASSWORD, listed_names, quoted
from ..columns import find_column
from ..tables import Row, Table, table_from_rows
from .excel_xml import Padded


def read_workbook(
    data: bytes, limits: Limits, sheet: str | None, header: bool | None, padded: Padded
) -> Table:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise UserError(PASSWORD) from None
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = tuple(each.name for each in sheets)
    if sheet is None:
        shown = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        sheet = shown[0] if len(shown) == 1 else max(shown, key=partial(_wordiness, workbook))
    sheet = find_column(names, sheet, "sheet")
    table = table_from_rows(_rows(workbook, sheet, padded), limits, header)
    if others := [name for name in names if name != sheet]:
        table.notices.insert(0, f"Read the sheet {quoted(sheet)}, not {listed_names(others)}.")
    return replace(table, sheets=names, sheet=sheet)


def _rows(workbook: CalamineWorkbook, name: str, padded: Padded) -> Iterator[Row]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    rows: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for number, cells in enumerate(rows, 1):
        row = [cell if isinstance(cell, str) else _shown(cell) for cell in cells]
        if padded:
            row = [padded.get((number, column, cell), cell) for column, cell in enumerate(row, 1)]
        yield row


def _wordiness(workbook: CalamineWorkbook, name: str) -> int:
    """Tells the reports from a cover sheet or a list of codes."""
    rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(nrows=1000)
    return sum(len(cell) for row in rows for cell in row if isinstance(cell, str))


def _shown(cell: object) -> str:
    match cell:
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
