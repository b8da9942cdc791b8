"""Excel workbooks: one sheet, with numbers and dates as plain strings."""

import datetime
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ...errors import UserError
from ...limits import Limits
from ...messages import PASSWORD
from ..columns import find_column
from ..contents import Request, Source, Table
from ..tabular.headers import Row
from ..tabular.tables import CELL_BYTES, rows_notice, sheet_notice, table_from_rows
from .archive import Archive
from .excel_xml import Formatted, SheetFacts, survey
from .readers import OLD_OFFICE


def read(source: Source, request: Request) -> Table:
    limits, facts, size = request.limits, {}, 0
    if source.data.startswith(OLD_OFFICE):
        _check_old_office(source.data, limits)
    else:
        archive = Archive(source.data, limits)
        facts, size = survey(archive, limits), archive.size
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
    except PasswordError:
        raise UserError(PASSWORD) from None
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = tuple(each.name for each in sheets)
    shown = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    # The most text tells the reports from a cover sheet or a list of codes.
    name = request.sheet or max(shown, key=lambda n: facts[n].text if facts else _text(workbook, n))
    name = find_column(names, name, "sheet")
    own = facts.get(name, SheetFacts())
    own.check(limits)
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    table = table_from_rows(_merged_down(_rows(sheet, own.formatted), sheet, limits), request)
    notices = sheet_notice(name, names) + table.notices + _notices(own)
    return replace(table, sheets=names, sheet=name, size=max(size, own.text), notices=notices)


def _notices(facts: SheetFacts) -> list[str]:
    of_rows = {
        "Also read {} that Excel hides": facts.hidden_rows,
        "Left out struck-out words in {}": facts.partly_struck,
        "Also read the struck-out cells of {}": facts.wholly_struck,
        "Formulas have no saved value in {}": facts.unsaved,
    }
    notices = [
        notice
        for sentence, rows in of_rows.items()
        for notice in rows_notice(sentence, "row", sorted(set(rows)))
    ]
    notices += ["Also read the columns that Excel hides."] * facts.hides_columns
    return notices + ["Left out any comments, text boxes and pictures."] * facts.has_drawings


def _check_old_office(data: bytes, limits: Limits) -> None:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise UserError(PASSWORD)
    if "WordDocument".encode("utf-16-le") in data:
        raise UserError("This is an old Word file (.doc). Save it as .docx.")
    if limits.shared:  # its size in memory cannot be known before it is opened
        raise UserError("Old Excel files (.xls) are not read on a shared host. Save it as .xlsx.")


def _rows(sheet: CalamineSheet, formatted: Formatted) -> Iterator[Row]:
    margin = [""] * (sheet.start or (0, 0))[1]
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for number, cells in enumerate(rows, 1):
        row = margin + [cell if isinstance(cell, str) else _shown(cell) for cell in cells]
        for column, shown in formatted.get(number, ()):
            if column <= len(row):
                row[column - 1] = shown
        yield row


def _merged_down(rows: Iterator[Row], sheet: CalamineSheet, limits: Limits) -> Iterator[Row]:
    """A cell that is merged over several rows is in each of them that holds anything else."""
    starting: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, _) in sheet.merged_cell_ranges:
        if bottom > top:
            starting.setdefault(top, []).append((left, bottom))
    carried: dict[int, tuple[str, int]] = {}
    size = 0
    for number, row in enumerate(rows):
        if carried and any(row):
            carried = {left: cell for left, cell in carried.items() if cell[1] >= number}
            for left, (text, _) in carried.items():
                row[left] = row[left] or text
                size += CELL_BYTES + len(text)
            limits.check_size(size)
        for left, bottom in starting.get(number, ()):
            if left < len(row):
                carried[left] = row[left], bottom
        yield row


def _text(workbook: CalamineWorkbook, name: str) -> int:
    rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(nrows=1000)
    return sum(len(cell) for row in rows for cell in row if isinstance(cell, str))


def _shown(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).upper()
        case float() if cell.is_integer() and abs(cell) <= 2**53:
            return str(int(cell))
        case float():
            # Excel keeps 15 digits, so 0.1 + 0.2 is 0.3, and a longer number ends in zeros.
            digits = f"{cell:.15g}"
            return f"{Decimal(digits):f}" if 1e15 <= abs(cell) < 1e21 else digits
        case datetime.datetime() | datetime.time():
            return str(cell.replace(microsecond=0)).removesuffix(":00")
        case CellError():
            return cell.value
    return str(cell)
