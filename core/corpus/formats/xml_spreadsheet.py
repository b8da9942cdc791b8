"""Excel's XML spreadsheets, which reporting systems often save under the name .xls."""

from dataclasses import replace

from ..columns import find_column
from ..contents import Prose, Request, Table
from ..tables import sheet_notice
from .page import Page
from .xml_tree import Element

SPREADSHEET = "{urn:schemas-microsoft-com:office:spreadsheet}"


def read_spreadsheet(root: Element, request: Request) -> Table | Prose:
    sheets = {s.get(f"{SPREADSHEET}Name", ""): s for s in root.iter(f"{SPREADSHEET}Worksheet")}
    name = find_column(
        sheets,
        request.sheet or max(sheets, key=lambda n: len("".join(map(str, sheets[n].itertext())))),
        "sheet",
    )
    page = Page()
    covered: dict[int, int] = {}
    for number, row in enumerate(sheets[name].iter(f"{SPREADSHEET}Row")):
        column = 1
        for cell in row.iter(f"{SPREADSHEET}Cell"):
            index, across, down = (
                int(cell.get(SPREADSHEET + key, 0)) for key in ("Index", "MergeAcross", "MergeDown")
            )
            for skipped in range(column, min(index, 1000)):
                page.end_cell(merged=covered.get(skipped, -1) >= number)
            column = max(index, column)
            page.pieces += [
                str(part) for data in cell.findall(f"{SPREADSHEET}Data") for part in data.itertext()
            ]
            page.end_cell(across + 1)
            covered[column] = number + down
            column += across + 1
        page.end_row()
    table = page.content(request, is_table=True)
    if isinstance(table, Prose):
        return table
    notices = sheet_notice(name, tuple(sheets)) + table.notices
    return replace(table, sheets=tuple(sheets), sheet=name, notices=notices)
