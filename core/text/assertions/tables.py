"""Answers beneath a row of headings, in cells parted by tabs, bars or runs of spaces.

    Side    Pneumothorax    Effusion
    Right   No              Small
    Left    No              No

A heading takes the highest status in its column. Tokens keep no white space, so this reads the
text itself, of the few documents whose tokens look like such a row.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...arrays import Ints, row_of
from ..words.places import Places
from ..words.scan import Scan
from .roles import Role, Words, first_from
from .rules import answers, word_lists
from .status import Scopes, Status

_WALL = re.compile(r"[\t|]|  (?<=\S  ) *\S")
"""A tab, a bar, or spaces between words. Starting at the spaces is much the fastest."""
_SIDES = {"right", "left", "r", "l", "rt", "lt"}
_RULE = re.compile(r"[\s|:+]*[-=_]{3}[-=_\s|:+]*|\s*")


class _Cell(NamedTuple):
    start: int
    end: int
    words: str

    @property
    def status(self) -> Status:
        """A description, such as "small", says that it is there."""
        return answers().get(self.words, Status.PRESENT if self.words else Status.NOT_COUNTED)


def read_tables(
    texts: Sequence[str], places: Places, scanned: Scan, text: Words
) -> tuple[Scopes, Scopes]:
    """Each heading with its deciding answer as the cue, and each heading with each answer."""
    found = [
        (document, *heading[:2], *cell[:2], cell.status, cell is deciding)
        for document in _likely_documents(scanned, text).tolist()
        if _WALL.search(texts[document])
        for heading, *cells in _items(texts[document])
        for deciding in [max(cells, key=lambda cell: cell.status)]
        for cell in cells
        if heading.words and cell.words in answers()
    ]
    documents, *edges, statuses, decides = np.array(found, np.int64).reshape(-1, 7).T
    starts, ends, cue_starts, cue_ends = (places.tokens_from(documents, at) for at in edges)
    every = Scopes(starts, ends, statuses, cue_starts, cue_ends)
    return every[decides > 0], every


def _likely_documents(scanned: Scan, text: Words) -> Ints:
    """Those with an answer that ends its line, or stands before what may be another cell."""
    is_answer = scanned.among({phrase.split()[-1] for phrase in answers()})
    found = scanned.positions(is_answer)
    after = found + 1
    is_cell = scanned.among({"|"})[scanned.at(after)] | text.has(after, Role.YES_OR_NO)
    is_cell |= text.has(found, Role.YES_OR_NO) & text.has(after, Role.CAPITALISED | Role.NUMBER)
    is_cell |= first_from(scanned.line_offsets, after) == after
    return np.unique(row_of(scanned.document_offsets, found[is_cell]))


def _items(text: str) -> Iterator[Sequence[_Cell]]:
    """Each thing that is asked about, and then the cells that answer."""
    rows = [_cells(line) for line in re.finditer(".+", text) if not _RULE.fullmatch(line[0])]
    yield from _columns(rows)
    yield from _rows_by_side(rows)


def _rows_by_side(rows: list[list[_Cell]]) -> Iterator[Sequence[_Cell]]:
    """Beneath "Right  Left" it is the row that names the item: "Effusion  No  Yes"."""
    is_by_side = False
    for row in rows:
        cells = [cell for cell in row if cell.words]
        if is_by_side and len(cells) == 3 and cells[0].words not in answers():
            yield cells
        else:
            is_by_side = len(cells) in (2, 3) and all(cell.words in _SIDES for cell in cells[-2:])


def _columns(rows: list[list[_Cell]]) -> Iterator[Sequence[_Cell]]:
    table: list[list[_Cell]] = []
    for cells in [*rows, []]:
        if table and _are_answers(cells) and (pair := _aligned([table[0], cells])):
            table[0] = pair[0]
            table.append(pair[1])
            continue
        if len(table) > 1:
            yield from zip(*table, strict=False)
        is_heading = len(cells) > 1 and not any(cell.words in answers() for cell in cells)
        table = [cells] if is_heading else []


def _cells(line: re.Match[str]) -> list[_Cell]:
    wall = r"\|" if "|" in line[0] else r"\t" if "\t" in line[0] else "  +"
    cells, start = [], line.start()
    for at, part in enumerate(re.split(f"({wall})", line[0])):
        if at % 2 == 0:
            cells.append(_Cell(start, start + len(part), part.strip().lower().rstrip(".")))
        start += len(part)
    return cells


def _aligned(rows: list[list[_Cell]]) -> list[list[_Cell]]:
    """Empty cells hold a place if the rows then match, and are padding if not."""
    for tried in (rows, [[cell for cell in row if cell.words] for row in rows]):
        if len(tried[0]) == len(tried[1]) > 1:
            return tried
    return []


def _are_answers(cells: list[_Cell]) -> bool:
    """Not a row that names its own item, as "Pneumothorax  No" does."""
    filled = [cell.words for cell in cells if cell.words]
    others = [words for words in filled if words not in answers()]
    if len(filled) - len(others) > 1 and filled[0] in answers() and filled[0].isalpha():
        return True
    words = re.findall(r"[^\W\d]+", " ".join(others))
    return len(others) < len(filled) and _descriptions().issuperset(words)


@cache
def _descriptions() -> frozenset[str]:
    lists = ("adjective", "opens_always", "opens_unless_or", "predicate", "unit")
    return frozenset(word for name in lists for word in word_lists()[name])
