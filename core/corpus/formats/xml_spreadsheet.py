"""Excel's XML spreadsheets, which reporting systems often save under the name .xls."""

from collections.abc import Iterator
from dataclasses import replace

from ...limits import Limits
from ..columns import find_column
from ..contents import Request, Table
from ..tabular.headers import Row
from ..tabular.tables import CELL_BYTES, sheet_notice, table_from_rows
from .xml_tree import Element

SPREADSHEET = "{urn:schemas-microsoft-com:office:spreadsheet}"


def read_spreadsheet(root: Element, request: Request) -> Table:
    sheets = {each.get(f"{SPREADSHEET}Name", ""): each for each in root.iter("{*}Worksheet")}
    wordiest = max(sheets, key=lambda name: len(_text(sheets[name])))
    name = find_column(sheets, request.sheet or wordiest, "sheet")
    table = table_from_rows(_rows(sheets[name], request.limits), request)
    notices = sheet_notice(name, tuple(sheets)) + table.notices
    return replace(table, sheets=tuple(sheets), sheet=name, notices=notices)


def _rows(sheet: Element, limits: Limits) -> Iterator[Row]:
    """Empty cells are not written, and nor are those under a merged one."""
    merged: dict[int, tuple[str, int]] = {}
    rows: list[dict[int, str]] = []
    for number, row in enumerate(sheet.iter("{*}Row")):
        merged = {column: cell for column, cell in merged.items() if cell[1] >= number}
        cells, column = {column: text for column, (text, _) in merged.items()}, 0
        for cell in row.iter("{*}Cell"):
            column = _number(cell, "Index") or column + 1
            cells[column] = "".join(map(_text, cell.findall("{*}Data")))
            merged[column] = cells[column], number + _number(cell, "MergeDown")
            column += _number(cell, "MergeAcross")
        rows.append({column: text for column, text in cells.items() if text})
        limits.check_size(CELL_BYTES * len(rows) * max(cells, default=1))
    width = max((column for cells in rows for column in cells), default=0)
    limits.check_size(CELL_BYTES * len(rows) * width)
    return ([cells.get(column, "") for column in range(1, width + 1)] for cells in rows)


def _number(cell: Element, name: str) -> int:
    return int(cell.get(SPREADSHEET + name, "0"))


def _text(element: Element) -> str:
    return "".join(map(str, element.itertext()))
