"""Word documents: their paragraphs and tables, in order."""

import io
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from ...limits import Limits
from ..columns import is_usual_name
from ..tables import Prose, Row, Table, table_from_rows

_PARAGRAPH, _RUN, _TABLE, _ROW, _CELL = map(qn, ("w:p", "w:r", "w:tbl", "w:tr", "w:tc"))
# Text that a tracked change moved away, and the second copy that Word keeps of a text box.
_UNSEEN = {
    qn("w:moveFrom"),
    qn("w:del"),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}


def read_word(data: bytes, limits: Limits, header: bool | None) -> Prose | Table:
    body = docx.Document(io.BytesIO(data)).element.body
    text = _text(body)
    tables = [_rows(block) for block in _within(body, _PARAGRAPH, _TABLE) if block.tag == _TABLE]
    if len(tables) == 1 and _lists_documents(tables[0], len(text)):
        table = table_from_rows(tables[0], limits, header)
        table.notices.append("Read the table in this Word file, and no text outside it.")
        return table
    return Prose(text)


def _lists_documents(rows: list[Row], length: int) -> bool:
    """Whether the file is a table with a row a document, not a report laid out in a table."""
    names = [cell for cell in rows[0] if is_usual_name(cell)] if rows else []
    in_table = sum(len(cell) + 1 for row in rows for cell in row)
    return len(rows) > 2 and 2 * len(names) > len(rows[0]) and in_table > 0.8 * length


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost `tags`, also inside form fields, links and tracked insertions."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _text(element: Any) -> str:
    lines = []
    for block in _within(element, _PARAGRAPH, _TABLE):
        if block.tag == _TABLE:
            lines += ["\n".join(filter(None, row)) for row in _rows(block)]
        else:
            runs = list(_within(block, _RUN))
            lines.append("".join(run.text for run in runs))
            lines += filter(None, map(_text, runs))  # text boxes
    return "\n".join(lines)


def _rows(table: Any) -> list[Row]:
    return [[_text(cell) for cell in _within(row, _CELL)] for row in _within(table, _ROW)]
