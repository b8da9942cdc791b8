"""Finding where one report ends and the next begins.

Where the headings start again, a boundary lies somewhere above; the lines in between say where.
Reports without headings are told apart by the kind of gap that parts the others.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from ..text.heading_names import RESULTS, Section
from ..text.written_headings import Heading, written_headings
from .report_lines import RULE, closes, is_frame, is_prose, opens
from .restarts import ADDENDUM, CLOSING, OPENING, Outline

_GAP = re.compile(rf"\n(?:(?:{RULE}|[^\S\n]*+)\n)*+")
_WIDE_GAP = re.compile(rf"\n(?:(?:{RULE}|[^\S\n]*+)\n)++")
_LABEL = re.compile(r"[^\W\d][^\n.:]{0,40}:|[^\W\d]{2,12}\W{1,3}(?=\d+\W?$)", re.MULTILINE)
_SURE_MARGIN = 1.0
_LONGEST_TITLE, _LONGEST_REMARK = 60, 200


class Boundary(NamedTuple):
    start: int
    end: int
    """Of the gap between two lines, with its blank lines and rules."""
    is_cut: bool = True
    is_sure: bool = True


def report_boundaries(text: str) -> list[Boundary]:
    """Each gap that parts two reports, and each that might."""
    outline = Outline(_blanked(text), list(written_headings(text)))
    repeats = list(outline.restarts())
    restarts = [at for at, is_restart in repeats if is_restart]
    if not outline.headings or (not restarts and not any(map(RESULTS.__and__, outline.roles))):
        return _by_layout(text)
    title = _shape(text[: outline.headings[0].start])
    found = [_boundary_above(outline, at, title) for at in restarts]
    if restarts and _are_further_blocks(outline, restarts):
        return list(map(_uncut, found))
    cuts = [*found, *_at_like_gaps(outline, found)]
    known = {boundary.end for boundary in cuts}
    possible = (_boundary_above(outline, at, title) for at, is_restart in repeats if not is_restart)
    return sorted([*cuts, *(_uncut(gap) for gap in possible if gap.end not in known)])


def _uncut(boundary: Boundary) -> Boundary:
    return boundary._replace(is_cut=False, is_sure=False)


def _blanked(text: str) -> str:
    """The text with the spaces of blank lines moved up, so that a blank line is always "\\n\\n"."""
    return re.sub(r"\n([^\S\n]++)\n", "\\1\n\n", text)


def _are_further_blocks(outline: Outline, restarts: list[int]) -> bool:
    """Whether only the first piece starts as a report does: two exams under one history."""

    def stage(at: int) -> int:
        roles = outline.roles[at]
        return 0 if roles & OPENING else 1 if Section.FINDINGS in roles else 2

    def is_titled(at: int) -> bool:
        between = outline.text[outline.headings[at - 1].end : outline.headings[at].start]
        return any(map(is_frame, between.strip().split("\n")[1:]))

    return len(restarts) <= 2 and all(stage(at) > stage(0) and not is_titled(at) for at in restarts)


def _shape(title: str) -> list[bool]:
    """Which of the lines above a report's first heading have words."""
    return [any(map(str.isalnum, line)) for line in title.split("\n")[:-1]]


def _boundary_above(outline: Outline, at: int, title: list[bool]) -> Boundary:
    """The best of the gaps between the last section's first line and the heading `at`."""
    text, heading = outline.text, outline.headings[at]
    before = outline.headings[at - 1]
    body = text[before.end : heading.start]
    first = heading.start - len(body.lstrip()) if body.strip() else before.start
    gaps = list(_GAP.finditer(text, first, heading.start))
    if len(gaps) <= 1:
        return Boundary(*gaps[0].span()) if gaps else Boundary(heading.start, heading.start)
    lines = [text[gap.end() : following.start()] for gap, following in pairwise(gaps)]
    # Prose above an impression is that report's findings.
    leads = heading.sections == {Section.IMPRESSION} and not outline.impression_first
    leanings = [_leaning(line, prose_leads=leads) for line in lines]
    below = reversed(list(accumulate(reversed(leanings), initial=0.0)))
    scores = []
    for gap, leaning in zip(gaps, below, strict=True):
        is_near = heading.start - gap.end() <= _LONGEST_TITLE * 3 * len(title)
        like_the_first = is_near and _shape(text[gap.end() : heading.start]) == title
        scores.append(
            (leaning + _width(gap[0]) + like_the_first * (1.5 if title else 0.5), gap.span())
        )
    runner_up, best = sorted(scores)[-2:]
    return Boundary(*best[1], is_sure=best[0] - runner_up[0] >= _SURE_MARGIN)


def _leaning(line: str, *, prose_leads: bool) -> float:
    """Above zero for a line that belongs with the report below it."""
    if opens(line):
        return 2
    if closes(line):
        return -2
    if is_prose(line):
        return 1 if prose_leads else -1
    return 0


def _width(gap: str) -> float:
    if gap == "\n":
        return 0
    return 4.2 if gap.strip() else 3 + (gap.count("\n") > 2)


def _kind(gap: str) -> str:
    """A rule's character, or else the line breaks."""
    return gap.strip()[:1] or "\n" * min(gap.count("\n"), 3)


def _at_like_gaps(outline: Outline, found: list[Boundary]) -> list[Boundary]:
    """If the gap between reports is seldom seen inside one, it parts those without headings too."""
    text = outline.text
    wide = [gap for gap in _WIDE_GAP.finditer(text) if not _underlines(outline.headings, gap)]
    kinds = Counter(_kind(text[boundary.start : boundary.end]) for boundary in found)
    kind = max(kinds, key=kinds.__getitem__, default=None) or _widest(wide)
    taken = {boundary.end for boundary in found}
    gaps = [gap.span() for gap in wide if _kind(gap[0]) == kind or gap.end() in taken]
    if len(gaps) <= len(found):
        return []
    edges = [0, *(end for _, end in gaps), len(text)]
    blocks = [_Block.of(outline, start, end) for start, end in pairwise(edges)]
    if 2 * sum(block.is_whole for block in blocks) < sum(bool(block.roles) for block in blocks):
        return []
    more = list(_between_blocks(blocks, gaps, taken))
    is_one = not found and len(more) < 2 and kind != "-"
    return list(map(_uncut, more)) if is_one else more


def _underlines(headings: list[Heading], gap: re.Match[str]) -> bool:
    at = bisect_left(headings, (gap.start(),))
    return at > 0 and headings[at - 1].end >= gap.start()


def _widest(gaps: list[re.Match[str]]) -> str:
    return _kind(max((gap[0] for gap in gaps), key=_width, default=""))


class _Block(NamedTuple):
    """The text between two gaps."""

    text: str
    roles: list[frozenset[str]]
    is_headed: bool
    """Whether it starts with a heading."""

    @classmethod
    def of(cls, outline: Outline, start: int, end: int) -> "_Block":
        first, last = (bisect_left(outline.headings, (edge,)) for edge in (start, end))
        is_headed = first < last and outline.headings[first].start == start
        return cls(outline.text[start:end], outline.roles[first:last], is_headed)

    @property
    def is_whole(self) -> bool:
        return len(self.roles) > 1 and any(roles & RESULTS for roles in self.roles[1:])


def _between_blocks(
    blocks: list[_Block], gaps: list[tuple[int, int]], taken: set[int]
) -> Iterator[Boundary]:
    so_far = set[str]().union(*blocks[0].roles)
    for (above, block), (start, end) in zip(pairwise(blocks), gaps, strict=True):
        is_new = end in taken
        if not is_new and not _goes_on(above, block, so_far):
            is_new = True
            yield Boundary(
                start, end, is_sure=bool(block.roles) or len(block.text) > _LONGEST_REMARK
            )
        so_far = (set() if is_new else so_far).union(*block.roles)


def _goes_on(above: _Block, block: _Block, so_far: set[str]) -> bool:
    first_line = block.text.partition("\n")[0]
    if not above.roles and (is_frame(above.text) or opens(above.text.strip())):
        return True
    if block.is_headed:
        lacking = block.roles[0] & (OPENING | RESULTS) - so_far
        is_next = bool(so_far and lacking) and not block.is_whole and not so_far >= RESULTS
        return is_next or bool(block.roles[0] & {ADDENDUM, CLOSING})
    if block.is_whole:
        return False
    is_unfinished = bool(so_far) and Section.IMPRESSION not in so_far and not above.is_whole
    is_scrap = block.text.strip() == first_line.strip() and not is_prose(first_line)
    is_short = len(first_line) <= _LONGEST_REMARK
    return is_unfinished or is_scrap or (is_short and closes(first_line))


def _is_title(text: str) -> bool:
    text = text.strip()
    return len(text) <= _LONGEST_TITLE and not is_prose(text) and opens(text)


def _by_layout(text: str) -> list[Boundary]:
    """Without known headings: at the widest gaps, or where the first line's like comes again."""
    gaps = list(_WIDE_GAP.finditer(text))
    widest = _widest(gaps)
    marked = [gap for gap in gaps if _kind(gap[0]) == widest]
    if len(marked) == len(gaps) or 2 * len(marked) > len(gaps):
        marked = [gap for gap in gaps if _starts_alike(text, gap.end())]
    is_regular = 2 * len(marked) < len(gaps)
    return [Boundary(*gap.span()) for gap in marked] if is_regular else []


def _starts_alike(text: str, start: int) -> bool:
    if label := _LABEL.match(text):
        return text.startswith(label[0], start)
    lines = (text[at : at + 2 * _LONGEST_TITLE].partition("\n")[0] for at in (0, start))
    return all(map(_is_title, lines))
