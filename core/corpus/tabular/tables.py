"""From rows of cells to named columns, with an account of each row that is left out."""

from array import array
from collections import Counter
from collections.abc import Iterable, MutableSequence, Sequence
from itertools import chain, islice

from ...errors import UserError
from ...limits import Limits
from ...messages import counted, listed, listed_names, quoted
from ..contents import Request, Table
from .headers import HEAD_ROWS, TITLE_ROWS, Row, find_header, looks_like_header
from .line_rows import is_line_name

MOST_COLUMNS = 16_384  # as in Excel
CELL_BYTES = 8
"""What even an empty cell costs, and so what it counts towards the size limit."""
_LINES_A_REPORT = 20


def table_from_rows(rows: Iterable[Row], request: Request) -> Table:
    limits = request.limits
    blank = array("L")
    filled = _filled(rows, blank, limits)
    head = list(islice(filled, HEAD_ROWS))
    if not head:
        return Table({}, [])
    _check_width(max(len(row) for _, row in head))
    top = _header_place(head, request)
    header_row, names = (None, []) if top is None else head[top]
    width = len(names) or max(len(row) for _, row in head)
    rows_a_document = _LINES_A_REPORT if any(map(is_line_name, names)) else 1

    cells: Row = []
    numbers = array("L")
    repeated: list[int] = []
    short: list[int] = []
    most = min(limits.documents * rows_a_document, limits.bytes // (CELL_BYTES * width))
    for number, row in chain(head[0 if top is None else top + 1 :], filled):
        if row == names:
            repeated.append(number)
            continue
        if names and not numbers and _is_rule(row):
            continue
        cells += row if len(row) == width else _fitted(row, width, number, short)
        numbers.append(number)
        if len(numbers) > most:
            limits.check_size(CELL_BYTES * len(cells))
            limits.check_documents(len(numbers))

    notices = [] if names else ["No header was found, so the first row is read as a document."]
    notices += [f"Skipped {counted(top, 'title row')} above the header."] if top else []
    notices += rows_notice("Skipped {}", "blank row", blank)
    notices += rows_notice("Skipped {} repeating the header", "row", repeated)
    notices += rows_notice("Found {} with cells missing at the end", "row", short)
    columns = _named(names or [""] * width, [cells[i::width] for i in range(width)])
    starts = {
        number: ", ".join(cell[:40] for cell in row[:20] if cell.strip())[:60]
        for number, row in head[: max(TITLE_ROWS, (top or 0) + 1)]
    }
    return Table(columns, numbers, notices=notices, header_row=header_row, top_rows=starts)


def table_from_records(
    records: Iterable[Iterable[tuple[str, str]]], count: int, limits: Limits
) -> Table:
    """From `count` records, each of names and values."""
    columns: dict[str, list[str]] = {}
    for row, record in enumerate(records):
        for name, value in record:
            if name not in columns:
                _check_width(len(columns) + 1)
                limits.check_size(CELL_BYTES * count * (len(columns) + 1))
                columns[name] = [""] * count
            columns[name][row] = value
    return Table(columns, range(1, count + 1))


def sheet_notice(sheet: str, sheets: Sequence[str]) -> list[str]:
    others = [name for name in sheets if name != sheet]
    return [f"Read the sheet {quoted(sheet)}, not {listed_names(others)}."] if others else []


def rows_notice(sentence: str, noun: str, numbers: Sequence[int]) -> list[str]:
    if not numbers:
        return []
    where = f"{'row' if len(numbers) == 1 else 'rows'} {listed(numbers)}"
    return [f"{sentence.format(counted(len(numbers), noun))} ({where})."]


def _is_rule(row: Row) -> bool:
    """The dashes that databases and Markdown put under a header."""
    return "---" in (line := "".join(row)) and not line.strip("-: ")


def _check_width(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise UserError(f"It has more than {MOST_COLUMNS:,} columns. Put each document in a row.")


def _header_place(head: list[tuple[int, Row]], request: Request) -> int | None:
    numbers, rows = [number for number, _ in head], [row for _, row in head]
    if request.header_row is not None:
        if request.header_row not in numbers:
            raise UserError(
                f"Row {request.header_row:,} cannot be the header: "
                f"choose one of the first {HEAD_ROWS} rows that are not blank."
            )
        return numbers.index(request.header_row)
    if request.header is False:
        return None
    top = find_header(rows)
    return top if request.header or looks_like_header(rows[top], rows[top + 1 :]) else None


def _filled(
    rows: Iterable[Row], blank: MutableSequence[int], limits: Limits
) -> Iterable[tuple[int, Row]]:
    for number, row in enumerate(rows, 1):
        if any(map(str.strip, row)):
            yield number, row
        else:
            blank.append(number)
            limits.check_size(CELL_BYTES * len(blank))


def _fitted(row: Row, width: int, number: int, short: list[int]) -> Row:
    if any(map(str.strip, row[width:])):
        raise UserError(
            f"Row {number:,} has {len(row):,} cells, but the header has {width:,}. Put quotes "
            "round any text that holds the separator, or save the file again from a spreadsheet."
        )
    if len(row) < width:
        short.append(number)
    return row[:width] + [""] * (width - len(row))


def _named(header: Row, columns: list[list[str]]) -> dict[str, list[str]]:
    named: dict[str, list[str]] = {}
    uses: Counter[str] = Counter()
    for number, (cell, values) in enumerate(zip(header, columns, strict=True), 1):
        if cell.strip() or any(values):
            name = base = " ".join(cell.split()) or f"Column {number}"
            while name in named:
                uses[base] += 1
                name = f"{base} ({uses[base] + 1})"
            named[name] = values
    return named
