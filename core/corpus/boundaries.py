"""Changing by hand where the documents of a split text start."""

from dataclasses import replace
from typing import NamedTuple

from .documents import GAP, Corpus, numbered_ids


class Line(NamedTuple):
    row: int
    start: int
    """In its document, so 0 for the line that a document starts with."""
    text: str


def lines_of(corpus: Corpus, row: int) -> list[Line]:
    """Those that have words. A document could start at any of them."""
    lines: list[Line] = []
    start = 0
    for text in corpus.texts[row].split("\n"):
        if text.strip():
            lines.append(Line(row, start if lines else 0, text.strip()))
        start += len(text) + 1
    return lines


def with_boundary_switched(corpus: Corpus, row: int, start: int) -> Corpus:
    """A document's first line joins it to the one above. Any other line starts a new one."""
    rows, text = list(range(len(corpus))), corpus.texts[row]
    if start:
        result = corpus.select([*rows[: row + 1], *rows[row:]])
        result.texts[row : row + 2] = text[:start].strip(), text[start:].strip()
        result.ids[row + 1] += " (continued)"
    else:
        result = corpus.select([*rows[:row], *rows[row + 1 :]])
        result.texts[row - 1] += GAP + text
    return replace(result, ids=numbered_ids(len(result))) if _is_numbered(corpus) else result


def _is_numbered(corpus: Corpus) -> bool:
    return corpus.ids == numbered_ids(len(corpus))
