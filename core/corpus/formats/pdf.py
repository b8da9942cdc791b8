"""The text of a PDF, without the headers and footers that run along its pages."""

import re
from collections import Counter
from heapq import merge
from itertools import pairwise

from ...errors import UserError
from ...limits import Limits
from ...messages import PASSWORD, counted, listed
from ...text.sections.headings import find_headings
from ..contents import Prose, Request, Source
from .page import ANSWER
from .pdf_queue import Line, next_pages
from .symbols import in_font

_NEEDS_PASSWORD = 4
_BYTES_A_SECOND = 2 * 2**20
"""What PDFium's time counts towards the size limit. Drawings cost time, and give no text."""
_MARGIN, _MARGIN_LINES = 0.15, 6
_CLEAR = 0.75
"""Lines that are closer than this share of their height stand side by side."""
_LEVELS = 400
"""Down a page, so each is about two points high."""
_PAGE_NUMBER = re.compile(r"(?i)\b(?:page|seite|p\.) ?\d+(?: ?(?:of|/|von|de|sur) ?\d+)?")
_BARE_NUMBER = re.compile(r"[-– ]*\d{1,4}(?: ?(?:/|of) ?\d{1,4})?[-– ]*")


def read(source: Source, request: Request) -> Prose:
    if b"%PDF-" not in source.data[:4000]:
        raise UserError("This is not a PDF, despite its name. Save it again.")
    pages, size = _pages(source.data, request.limits)
    bodies = _without_running_lines(pages)
    if not any(bodies):
        raise UserError(
            "This PDF has no text layer, so it is probably a scan. "
            "Run text recognition (OCR) on it first."
        )
    notices = []
    if running := sum(map(len, pages)) - sum(map(len, bodies)):
        notices += [f"Left out {counted(running, 'line')} of page headers, footers and numbers."]
    if blank := [number for number, lines in enumerate(bodies, 1) if not lines]:
        notices += [
            f"No text on {counted(len(blank), 'page')} ({listed(blank)}): blank or scanned."
        ]
    text = "\n".join(_page_text(_downward(_with_answers(lines))) for lines in bodies if lines)
    return Prose(in_font(_rejoined(text), None), size, notices)


def _pages(data: bytes, limits: Limits) -> tuple[list[list[Line]], int]:
    pages: list[list[Line]] = []
    characters, seconds, count = 0, 0.0, 1
    while len(pages) < count:
        result = next_pages(data, len(pages), limits)
        if isinstance(result, int):
            damaged = "The file is damaged or cut short. Save it again."
            raise UserError(PASSWORD if result == _NEEDS_PASSWORD else damaged)
        more, count, taken = result
        pages += more
        characters += sum(len(line[0]) for lines in more for line in lines)
        seconds += taken
        limits.check_documents(count)
        limits.check_size(characters)
        if seconds * _BYTES_A_SECOND > limits.bytes:
            raise UserError(
                f"This PDF takes too long to read: it counts as more than {limits.megabytes:,} MB. "
                "Use fewer pages, or copy its text."
            )
    return pages, max(characters, int(seconds * _BYTES_A_SECOND))


def _without_running_lines(pages: list[list[Line]]) -> list[list[Line]]:
    """Those at the edge of most pages. With a report on each page, findings may repeat as well."""
    edges = [_edge_lines(lines) for lines in pages]
    seen = Counter(key for lines in edges for key in set(map(_key, lines)))
    most = max(2, 0.6 * (sum(map(bool, pages)) - 1))
    return [
        [
            line
            for line in lines
            if line not in edge or not (seen[_key(line)] >= most or _PAGE_NUMBER.fullmatch(line[0]))
        ]
        for lines, edge in zip(pages, edges, strict=True)
    ]


def _edge_lines(lines: list[Line]) -> set[Line]:
    """The lines in the top or bottom margin that a gap parts from the text, and page numbers."""
    downward = sorted(lines, key=lambda line: line[1])
    edge = {line for line in downward[:1] + downward[-1:] if _PAGE_NUMBER.search(line[0])}
    for inward in (downward, downward[::-1]):
        for count, (line, following) in enumerate(pairwise(inward[: _MARGIN_LINES + 1]), 1):
            in_margin = line[1] < _MARGIN if inward is downward else line[1] > 1 - _MARGIN
            if not in_margin or any(heading.sections for heading in find_headings(line[0])):
                break
            gap = abs(following[1] - line[1]) / max(line[3], 0.001)
            # A sentence may be a finding, so it needs more than a blank line after it.
            if gap > (2.8 if line[0].endswith(".") and inward is downward else 1.7):
                edge.update(inward[:count])
    return edge


def _key(line: Line) -> str:
    return "#" if _BARE_NUMBER.fullmatch(line[0]) else _PAGE_NUMBER.sub("#", line[0])


def _with_answers(lines: list[Line]) -> list[Line]:
    """A checklist may be drawn a column at a time. Each "No" belongs after the line beside it."""
    kept: list[Line] = []
    levels: dict[int, int] = {}
    for line in lines:
        level = round(line[1] * _LEVELS)
        beside = [levels[near] for near in (level, level - 1, level + 1) if near in levels]
        if beside and ANSWER.fullmatch(line[0]):
            text, start, end, height = kept[beside[0]]
            kept[beside[0]] = f"{text}\t{line[0]}", start, end, height
        else:
            levels[level] = len(kept)
            kept.append(line)
    return kept


def _downward(lines: list[Line]) -> list[Line]:
    """Blocks may be drawn in any order, as a form's labels are before what fills it in.

    Other blocks that stand side by side are columns, and stay.
    """
    starts = [at for at, (a, b) in enumerate(pairwise(lines), 1) if b[1] < a[1] - a[3]]
    blocks = [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]
    labels = {line for block in blocks for line in _labels(block)}
    others = sorted(
        (line[1], line[3], number)
        for number, block in enumerate(blocks)
        for line in block
        if line not in labels
    )
    if any(a[2] != b[2] and b[0] - a[0] < _CLEAR * max(a[1], b[1]) for a, b in pairwise(others)):
        return lines
    return list(merge(*blocks, key=lambda line: line[1] - (line in labels) * line[3] / 2))


def _labels(block: list[Line]) -> list[Line]:
    """Those of a block that is mostly labels. Prose has a heading here and there."""
    labels = [line for line in block if line[0].endswith((":", "?"))]
    return labels if len(labels) > max(1, len(block) / 2) else []


def _page_text(lines: list[Line]) -> str:
    """A PDF has no blank lines, only gaps. One is put wherever lines stand well apart."""
    steps = [(below[1] - above[2]) / max(below[3], 0.001) for above, below in pairwise(lines)]
    downward = sorted(step for step in steps if step > 0.5)
    wide = 1.5 * downward[len(downward) // 8] if downward else 0.5
    # PDFium also ends a line after a superscript.
    breaks = [" " if abs(step) <= 0.5 else "\n\n" if step > wide else "\n" for step in steps]
    return "".join(line[0] + end for line, end in zip(lines, [*breaks, ""], strict=True))


def _rejoined(text: str) -> str:
    """PDFium marks a hyphen at a line's end. It stays, unless the file has the word without it."""
    words = set(re.findall(r"\w+", text.lower())) if "\ufffe" in text else set()
    text = re.sub(
        r"\b(\w++)\ufffe(\w+)",
        lambda found: found[1] + found[2] if (found[1] + found[2]).lower() in words else found[0],
        text,
    )
    return text.replace("\ufffe", "-")
