"""What a Word, RTF or HTML file shows: text and table rows in order, and what was left out."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from ...text.sections.headings import Section, find_headings
from ..columns import is_usual_name, may_name_a_report, may_name_text
from ..contents import Prose, Request, Table
from ..tabular.headers import (
    HEAD_ROWS,
    Row,
    find_header,
    has_headings_down_the_side,
    looks_like_header,
)
from ..tabular.tables import MOST_COLUMNS, table_from_rows

HIDDEN, STRUCK, PICTURES = "hidden text", "struck-out text", "pictures and embedded objects"
MARGINS, COMMENTS = "page headers and footers", "comments"
BULLET = "• "
_WIDEST_CELL = 1000
_TITLE_CHARACTERS = 200
ANSWER = re.compile(
    r"(?i)(?:yes|no|y|n|none|nil|absent|present|negative|positive|not (?:seen|present)|[☐☒✓].*)\.?"
)


class Cell(NamedTuple):
    text: str | None
    """None if it is merged with the cell above."""
    across: int = 1
    down: int = 1


class Page:
    def __init__(self) -> None:
        self.left_out: set[str] = set()
        self.pieces: list[str] = []
        """The text or cell that is being written."""
        self._row: list[Cell] = []
        self._blocks: list[str | list[Cell]] = []

    def end_text(self) -> None:
        if text := self._take():
            self._blocks.append(text.removesuffix("\n"))

    def end_cell(self, across: int = 1, down: int = 1, *, merged: bool = False) -> None:
        text = self._take().strip()
        across = min(max(across, 1), _WIDEST_CELL)
        self._row.append(Cell(None if merged and not text else text, across, down))

    def end_row(self) -> None:
        self._blocks.append(self._row)
        self._row = []

    def text(self) -> str:
        if self._row:
            self.end_row()
        self.end_text()
        lines = (block if isinstance(block, str) else _row_text(block) for block in self._blocks)
        return "\n".join(lines).strip()

    def content(self, request: Request, *, is_table: bool = False) -> Table | Prose:
        """A table if it has a row for each document. A report laid out in a table is prose."""
        text = self.text()
        outside = "\n".join(block for block in self._blocks if isinstance(block, str)).strip()
        head = list(islice((row for row in self._rows() if any(row)), HEAD_ROWS))
        notices = left_out_notice(self.left_out)
        if not head or not (is_table or _lists_documents(head, outside, len(text))):
            return Prose(text, notices=notices)
        width = max(map(len, head))
        table = table_from_rows((row + [""] * (width - len(row)) for row in self._rows()), request)
        table.notices.extend(notices + ["Read the table, and no text outside it."] * bool(outside))
        return table

    def _take(self) -> str:
        text, self.pieces = "".join(self.pieces), []
        return text.replace("\xa0", " ").replace("\xad", "")

    def _rows(self) -> Iterator[Row]:
        """Each cell in its column. One that is merged over several rows is in them all."""
        above: Row = []
        until: dict[int, int] = {}
        for number, cells in enumerate(block for block in self._blocks if isinstance(block, list)):
            row: Row = []
            for cell in [*cells, None]:
                while until.get(len(row), 0) > number:
                    row.append(above[len(row)])
                if cell is not None and len(row) <= MOST_COLUMNS:
                    if cell.down > 1:
                        until |= dict.fromkeys(
                            range(len(row), len(row) + cell.across), number + cell.down
                        )
                    text = (
                        "".join(above[len(row) : len(row) + 1]) if cell.text is None else cell.text
                    )
                    row += [text, *[""] * (cell.across - 1)]
            above = row + above[len(row) :]
            yield row


def left_out_notice(kinds: Collection[str]) -> list[str]:
    return [f"Left out {'; '.join(sorted(kinds))}."] if kinds else []


def _row_text(cells: list[Cell]) -> str:
    """A cell a line, so that no negation runs into the next. An answer stays by its question."""
    texts = [cell.text for cell in cells if cell.text]
    gaps = ["\t" if ANSWER.fullmatch(text) else "\n" for text in texts[1:]]
    return "".join(text + gap for text, gap in zip(texts, [*gaps, ""], strict=False))


def _lists_documents(rows: list[Row], outside: str, length: int) -> bool:
    top = find_header(rows)
    header, below = [cell for cell in rows[top] if cell], rows[top + 1 :]
    if not below or not looks_like_header(rows[top], below):
        return False
    has_text = any(map(may_name_text, header))
    has_id = any(may_name_a_report(cell) for cell in header if not may_name_text(cell))
    names = sum(map(is_usual_name, header))
    concludes = any(Section.IMPRESSION in heading.sections for heading in find_headings(outside))
    if concludes or has_headings_down_the_side(below):
        return False
    if has_text and has_id and names > 1 and len(outside) <= max(_TITLE_CHARACTERS, 0.2 * length):
        return True
    return 2 * names > len(header) and (has_text or len(below) > 1) and len(outside) < 0.2 * length
