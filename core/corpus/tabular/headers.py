"""Finding the header among a table's first rows, and telling it from a title and from data."""

import re
from statistics import median, median_high

from ..columns import is_usual_name, may_name_text

Row = list[str]

HEAD_ROWS = 60
TITLE_ROWS = 20
_HEAD_CELLS = 200


def find_header(rows: list[Row]) -> int:
    """The first row that is no title. It may be data."""
    filled = [[place for place, cell in enumerate(row, 1) if cell.strip()] for row in rows]
    margin = min(places[0] for places in filled)
    # A centred title, or a stray cell far to the right, says nothing of the table's width.
    extents = [places[-1] if len(places) > 1 else margin for places in filled]
    usual = median_high(extents[len(rows) // 2 :])
    wide = [index for index, extent in enumerate(extents) if extent >= usual]
    named = {
        index: (index in wide, names)
        for index, row in enumerate(rows[:TITLE_ROWS])
        if (names := _usual_names(row)) and (index in wide or sum(map(bool, row)) > 1)
    }
    best = max(named, key=named.__getitem__, default=None)
    # A header can be wider than its data, and narrower than them where a column has no name.
    if best is not None and (
        best in wide or 2 * extents[best] > usual or not _heads(rows, wide[0])
    ):
        return best
    # Under a title as wide as the table, such as "Exported, 5 May", only a plain header counts.
    to_beat = sum(map(is_usual_name, rows[wide[0]][:_HEAD_CELLS])) if _heads(rows, wide[0]) else -1
    plain = (index for index in wide[1:3] if _is_plain_header(rows, index))
    better = (at for at in plain if sum(map(is_usual_name, rows[at][:_HEAD_CELLS])) > to_beat)
    return next(better, wide[0])


def looks_like_header(row: Row, below: list[Row]) -> bool:
    cells = [cell.strip() for cell in row[:_HEAD_CELLS]]
    if len(cells) == 1 and " " in cells[0] and not _names_a_list(cells[0], below):
        return False
    names = sum(map(is_usual_name, cells))
    data = _data_cells(row, below)
    ends_a_sentence = any(cell.endswith(".") for cell in cells)
    return not data or names > data or (names == data and not ends_a_sentence)


def has_headings_down_the_side(rows: list[Row]) -> bool:
    """As one report has, when it is laid out in a table."""
    return any(
        re.fullmatch(r"(?i)\s*(?:findings?|impression|conclusion)\W*", row[0]) for row in rows
    )


def _heads(rows: list[Row], index: int) -> bool:
    row = rows[index]
    is_caption = len(row) > 1 and row[0].rstrip().endswith(":") and not row[1].endswith(":")
    return not is_caption and looks_like_header(row, rows[index + 1 :])


def _is_plain_header(rows: list[Row], index: int) -> bool:
    """It has no cell like data, and the rows under it have numbers or codes."""
    row, below = rows[index], rows[index + 1 :]
    if not below or len(row) < 2 or _data_cells(row, below) or re.search(r"\d", "".join(row)):
        return False
    return all(re.search(r"\d", "".join(each)) and _data_cells(each, below) for each in below[:3])


def _usual_names(row: Row) -> int:
    """How many cells are usual column names, if most are."""
    cells = [cell for cell in row[:_HEAD_CELLS] if cell.strip()]
    names = sum(map(is_usual_name, cells))
    return names if 2 * names > len(cells) and looks_like_header(row, []) else 0


def _names_a_list(cell: str, below: list[Row]) -> bool:
    """Tells "Radiology report" from "no effusion" at the top of a single column."""
    is_short = bool(below) and 3 * len(cell) < median(len(row[0]) for row in below)
    return is_usual_name(cell) or cell.endswith("?") or may_name_text(cell) or is_short


def _data_cells(row: Row, below: list[Row]) -> int:
    below = [other for other in below if other != row]
    return sum(
        _is_data(cell.strip(), [other[place].strip() for other in below if place < len(other)])
        for place, cell in enumerate(row[:_HEAD_CELLS])
        if cell.strip()
    )


def _is_data(cell: str, column: list[str]) -> bool:
    if _is_sentence(cell) or re.fullmatch(r"[\d/:. -]+", cell):
        return True
    if is_usual_name(cell):
        return False
    shape = _shape(cell)
    is_code = "0" in shape and 2 * sum(_shape(other) == shape for other in column) > len(column)
    return is_code or cell in column


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "0", cell[:40])


def _is_sentence(cell: str) -> bool:
    """Not counting a survey's question, or "Accession no."."""
    if cell.endswith("?") or re.search(r"(?i)\b(?:no|nr|num)\.$", cell[-5:]):
        return False
    return cell.endswith(".") or cell.count(" ") > 5 or len(cell) > 100
