"""What a file holds before anything is chosen from it, and finding the header among its rows."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, MutableSequence, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from statistics import median_high

from ..errors import UserError
from ..limits import Limits
from ..messages import counted, listed
from .columns import is_usual_name

Row = list[str]

HEAD_ROWS = 60
_HEAD_CELLS = 200
MOST_COLUMNS = 16_384  # as in Excel
CELL_BYTES = 8
"""What even an empty cell costs, and so what it counts towards the size limit."""


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    columns: dict[str, list[str]]
    row_numbers: Sequence[int]
    """Where each row stands in its file, as a spreadsheet would number it."""
    size: int = 0
    """Bytes, unpacked."""
    notices: list[str] = field(default_factory=list)
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    has_header: bool | None = None
    """None for a format that always names its columns."""


@dataclass(frozen=True, eq=False, repr=False)
class Prose:
    text: str
    size: int = 0
    notices: list[str] = field(default_factory=list)
    is_plain: bool = False
    """A plain text file is often a list of documents; a Word or PDF file is usually one."""


def table_from_rows(rows: Iterable[Row], limits: Limits, header: bool | None = None) -> Table:
    """Rows of cells as named columns. With `header` None, the first row shows if it is one."""
    blank = array("L")
    filled = _filled(rows, blank, limits)
    head = list(islice(filled, HEAD_ROWS))
    if not head:
        return Table({}, [])
    if max(len(row) for _, row in head) > MOST_COLUMNS:
        raise UserError(f"It has more than {MOST_COLUMNS:,} columns. Put each document in a row.")
    top = 0 if header is False else find_header([row for _, row in head])
    first = head[top][1]
    if header is None:
        header = looks_like_header(first)
    notices = [] if header else ["No header was found, so the first row is read as a document."]
    top = top if header else 0
    if top:
        notices.append(f"Skipped {counted(top, 'title row')} above the header.")
    width = len(first) if header else max(len(row) for _, row in head)

    cells: Row = []
    numbers = array("L")
    repeated: list[int] = []
    short: list[int] = []
    most = min(limits.documents, limits.bytes // (CELL_BYTES * width))
    for number, row in chain(head[top + header :], filled):
        if header and row == first:
            repeated.append(number)
            continue
        if len(row) != width:
            row = _fitted(row, width, number, short)
        cells += row
        numbers.append(number)
        if len(numbers) > most:
            limits.check_documents(len(numbers))
            limits.check_size(CELL_BYTES * len(cells))

    notices += rows_notice("Skipped {}", "blank row", blank)
    notices += rows_notice("Skipped {} repeating the header", "row", repeated)
    notices += rows_notice("Found {} with cells missing at the end", "row", short)
    columns = _named(first if header else [""] * width, [cells[i::width] for i in range(width)])
    return Table(columns, numbers, notices=notices, has_header=header)


def rows_notice(sentence: str, noun: str, numbers: Sequence[int]) -> list[str]:
    if not numbers:
        return []
    where = f"{'row' if len(numbers) == 1 else 'rows'} {listed(numbers)}"
    return [f"{sentence.format(counted(len(numbers), noun))} ({where})."]


def find_header(rows: list[Row]) -> int:
    """The first row that is no title: it has the usual names, or is as wide as the data."""
    extents = [max(i for i, cell in enumerate(row, 1) if cell.strip()) for row in rows]
    usual = median_high(extents[len(rows) // 2 :])
    for index, row in enumerate(rows[:10]):
        cells = [cell for cell in row[:_HEAD_CELLS] if cell.strip()]
        wide_enough = len(cells) > 1 or extents[index] >= usual
        if (
            wide_enough
            and looks_like_header(row)
            and 2 * sum(map(is_usual_name, cells)) > len(cells)
        ):
            return index
    return next(index for index, extent in enumerate(extents) if extent >= usual)


def looks_like_header(row: Row) -> bool:
    cells = [cell.strip() for cell in row[:_HEAD_CELLS]]
    names = sum(map(is_usual_name, cells))
    data = sum(map(_looks_like_data, cells))
    return (
        not data
        or names > data
        or (names == data and not any(cell.endswith(".") for cell in cells))
    )


def _looks_like_data(cell: str) -> bool:
    return _is_sentence(cell) or bool(re.fullmatch(r"[\d/:. -]+", cell))


def _is_sentence(cell: str) -> bool:
    """Not counting a survey's question, or "Accession no."."""
    if cell.endswith("?") or re.search(r"(?i)\b(?:no|nr|num)\.$", cell[-5:]):
        return False
    return cell.endswith(".") or cell.count(" ") > 5 or len(cell) > 100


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
