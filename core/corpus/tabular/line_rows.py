"""Tables with a row for each line of a report, as many hospital databases store them."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate

from ..columns import Columns, may_name_a_report, name_words
from ..contents import Table

_LINE = {"line", "seq", "sequence", "segment", "part", "chunk", "lineno", "linenum", "seqno"}
_OF_LINE = {"no", "nr", "nbr", "num", "number", "id", "index", "text", "note", "report", "result"}
_NUMBER = re.compile(r" *\d{1,9}(?:\.\d+)?(?:[eE]\+?\d{1,2})? *")


@dataclass(frozen=True)
class Lines:
    id_column: str
    number_column: str | None


def is_line_name(name: str) -> bool:
    words = name_words(name[:60])
    return bool(words & _LINE) and words <= _LINE | _OF_LINE


def line_numbers(columns: Columns) -> str | None:
    """The column that numbers the lines."""
    for name in filter(is_line_name, columns):
        values = _values(columns[name])
        if 2 * sum(cell in values for cell in columns[name]) > len(columns[name]):
            return name
    return None


def find_lines(columns: Columns) -> Lines | None:
    """The id within which the lines count up from the start. A patient's number is none."""
    if (name := line_numbers(columns)) is None:
        return None
    numbers = _numbers(columns[name])
    if len(set(numbers)) < 2:
        return None
    reports = {}
    for candidate in filter(may_name_a_report, columns.keys() - {name}):
        ids = _carried_down(columns[candidate], numbers)
        firsts = Counter(key for key, number in zip(ids, numbers, strict=True) if number <= 1)
        count, pairs = len(set(ids)), len(set(zip(ids, numbers, strict=True)))
        if count < len(ids) and 2 * len(firsts) > count and pairs > 0.8 * len(ids):
            reports[candidate] = pairs, count, -list(columns).index(candidate)
    return Lines(max(reports, key=reports.__getitem__), name) if reports else None


def join_lines(table: Table, lines: Lines, text_columns: tuple[str, ...]) -> Table:
    """A row for each id, with its lines in order, and the first value of every other column."""
    ids = table.columns[lines.id_column]
    numbers = [1.0] * len(ids)
    if lines.number_column:
        numbers = _numbers(table.columns[lines.number_column])
    groups: dict[str | int, list[int]] = {}
    for row, key in enumerate(_carried_down(ids, numbers)):
        groups.setdefault(key, []).append(row)
    reports = [sorted(rows, key=numbers.__getitem__) for rows in groups.values()]
    columns = {
        name: ["\n".join([cells[row] for row in rows]).strip("\n") for rows in reports]
        if name in text_columns
        else [next((cells[row] for row in rows if cells[row]), "") for rows in reports]
        for name, cells in table.columns.items()
    }
    return replace(table, columns=columns, row_numbers=[table.row_numbers[r[0]] for r in reports])


def _values(cells: list[str]) -> dict[str, float]:
    return {cell: float(cell) for cell in set(cells) if _NUMBER.fullmatch(cell)}


def _numbers(cells: list[str]) -> list[float]:
    """A line without a number stays after the row above it."""
    values = _values(cells)
    return list(
        accumulate(cells, lambda above, cell: values.get(cell, above + 0.001), initial=0.0)
    )[1:]


def _carried_down(ids: list[str], numbers: list[float]) -> list[str | int]:
    """Some exports give the id on a report's first line only. Other rows without one stay apart."""
    keys: list[str | int] = []
    for row, cell in enumerate(ids):
        goes_on = row > 0 and numbers[row] > numbers[row - 1]
        keys.append(cell.strip() or (keys[-1] if goes_on else row))
    return keys
