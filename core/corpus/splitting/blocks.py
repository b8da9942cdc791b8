"""Reports that have no blank lines of their own are blocks, whatever their headings."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ...text.sections.heading_names import RESULTS, Section
from .gaps import WIDE_GAP, Boundary, kind_of, widest_kind
from .report_lines import LABEL, closes, is_frame, is_prose, opens
from .restarts import ADDENDUM, CLOSING, OPENING, Outline, Roles

_LONGEST_REMARK = 200
_BLOCKS_SAMPLED = 1000


class _Block(NamedTuple):
    text: str
    roles: list[Roles]
    is_headed: bool
    """Whether it starts with a heading."""
    upcoming: Roles
    """Of the first heading in it or after it."""

    @classmethod
    def of(cls, outline: Outline, start: int, end: int) -> "_Block":
        first, last = bisect_left(outline.starts, start), bisect_left(outline.starts, end)
        is_headed = first < last and outline.headings[first].start == start
        upcoming = outline.roles[first] if first < len(outline.roles) else frozenset()
        return cls(outline.text[start:end].strip(), outline.roles[first:last], is_headed, upcoming)

    @property
    def is_whole(self) -> bool:
        """Whether it runs on from a heading to its results, or from any text to its impression."""
        if self.roles[:1] == [{Section.IMPRESSION}]:
            return not self.is_headed
        return any(roles & RESULTS for roles in self.roles[1:])

    @property
    def is_section(self) -> bool:
        """Whether it is a report's findings or impression alone."""
        return self.is_headed and len(self.roles) == 1 and bool(self.roles[0] & RESULTS)


def between_blocks(outline: Outline, found: list[Boundary]) -> list[Boundary]:
    """The `found` boundaries; or, if reports seldom hold their kind of gap, those at such gaps."""
    text = outline.text
    spans = map(re.Match.span, WIDE_GAP.finditer(text))
    wide = {span: text[slice(*span)] for span in spans if not _underlines(outline, span[0])}
    at_gaps = [boundary for boundary in found if boundary.end - boundary.start > 1]
    kinds = Counter(kind_of(text[boundary.start : boundary.end]) for boundary in at_gaps)
    kind = max(kinds, key=kinds.__getitem__, default=None) or widest_kind(wide.values())
    taken = {boundary.end for boundary in at_gaps}
    gaps = [span for span, gap in wide.items() if kind_of(gap) == kind or span[1] in taken]
    if len(gaps) == len(at_gaps) or (outline.impression_first and found and not at_gaps):
        return found
    edges = [0, *(end for _, end in gaps), len(text)]
    blocks = (_Block.of(outline, start, end) for start, end in pairwise(edges))
    sample = list(islice(blocks, _BLOCKS_SAMPLED))
    inside = [block for block, start in zip(sample, edges, strict=False) if start not in taken]
    if not _are_reports(sample, loose=sum(block.is_section for block in inside[1:])):
        return found
    more = list(_new_reports([*sample, *blocks], gaps, taken))
    if not found and len(more) < 2 and kind != "-":
        return [boundary.left_uncut() for boundary in more]
    # Headings that seemed to start again inside a block were misled by the reports above it.
    is_misled = len(at_gaps) + len(more) > 2 * (len(found) - len(at_gaps))
    return [*(at_gaps if more and is_misled else found), *more]


def _underlines(outline: Outline, gap: int) -> bool:
    at = bisect_left(outline.starts, gap)
    return at > 0 and outline.headings[at - 1].end >= gap


def _are_reports(blocks: list[_Block], loose: int) -> bool:
    """Whether results more often follow a line break than a gap."""
    if whole := sum(block.is_whole for block in blocks):
        return whole > loose
    return not loose and 2 * sum(_labels(block.text) > 1 for block in blocks) > len(blocks)


def _labels(text: str) -> int:
    return sum(bool(LABEL.match(line)) for line in text.split("\n"))


def _new_reports(
    blocks: list[_Block], gaps: list[tuple[int, int]], taken: set[int]
) -> Iterator[Boundary]:
    so_far = set[str]().union(*blocks[0].roles)
    is_spaced = False  # whether this report has already gone on past a gap, to another section
    for (above, block), (start, end) in zip(pairwise(blocks), gaps, strict=True):
        is_new = end in taken
        if not (is_new or (is_spaced and not block.is_whole) or _goes_on(above, block, so_far)):
            is_new = True
            yield Boundary(start, end, is_sure=bool(block.roles) or _labels(block.text) > 1)
        is_spaced = not is_new and (is_spaced or bool(so_far and block.is_headed))
        so_far = (set() if is_new else so_far).union(*block.roles)


def _goes_on(above: _Block, block: _Block, so_far: set[str]) -> bool:
    if not above.roles and (is_frame(above.text) or all(map(opens, above.text.split("\n")))):
        return True
    if block.is_headed:
        still_to_come = RESULTS if so_far & RESULTS else RESULTS | OPENING
        is_next = block.upcoming & (still_to_come - so_far) and not block.is_whole
        is_open = bool(so_far & (OPENING | RESULTS)) and Section.IMPRESSION not in so_far
        return bool(is_next and is_open) or bool(block.upcoming & {ADDENDUM, CLOSING})
    if block.is_whole:
        return False
    first_line, _, rest = block.text.partition("\n")
    is_scrap = not rest and not is_prose(first_line)
    return is_scrap or (len(first_line) <= _LONGEST_REMARK and closes(first_line))
