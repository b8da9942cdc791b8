"""Finding where one report ends and the next begins.

Where the headings start again, a boundary lies somewhere above; the lines in between say where.
Reports without known headings are told apart by the gaps between them.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, pairwise

from ...text.sections.heading_names import Section
from ...text.sections.written_headings import written_headings
from .blocks import between_blocks
from .gaps import GAP, WIDE_GAP, Boundary, kind_of, widest_kind, width
from .openings import at_openings
from .report_lines import LABEL, closes, is_frame, is_patient, is_prose, names_exam, opens, signs
from .restarts import OPENING, Outline

_NUMBERED = re.compile(r"[^\W\d]{2,12}\W{1,3}(?=\d+\W?$)", re.MULTILINE)
_SURE_MARGIN = 1.0
_MOST_TITLE_LINES, _LONGEST_TITLE = 20, 60


def report_boundaries(text: str) -> list[Boundary]:
    """Each gap that parts two reports, and each that might."""
    outline = Outline(_blanked(text), list(written_headings(text)))
    if not any(heading.starts_line for heading in outline.headings):
        return _by_layout(text)
    title = _shape(text[: outline.headings[0].start])[:_MOST_TITLE_LINES]
    titled = dict(_at_first_line_again(outline))
    repeats = dict(outline.restarts(titled.keys()))
    gaps = {at: titled.get(at) or _boundary_above(outline, at, title) for at in repeats}
    restarts = [at for at, is_restart in repeats.items() if is_restart]
    found = [gaps[at] for at in restarts]
    cuts = between_blocks(outline, found)
    if restarts and cuts == found and _are_parts_of_one(outline, restarts):
        cuts = []
    known = {boundary.end for boundary in cuts}
    doubts = (gap.left_uncut() for gap in gaps.values() if gap.end not in known)
    return sorted(at_openings(outline, [*cuts, *doubts]))


def _at_first_line_again(outline: Outline) -> Iterator[tuple[int, Boundary]]:
    """Where a line such as "FINAL REPORT" comes again, by the heading below it.

    It may be a page's header, so the start of a report must follow.
    """
    text, headings = outline.text, outline.headings
    first_line = text[: headings[0].start].partition("\n")[0].strip()
    if first_line and not is_prose(first_line):
        for gap in WIDE_GAP.finditer(text, headings[0].end):
            line = text[gap.end() : gap.end() + 2 * len(first_line)].partition("\n")[0].strip()
            at = bisect_left(outline.starts, gap.end())
            if line == first_line and at < len(headings) and outline.roles[at] & OPENING:
                yield at, Boundary(*gap.span())


def _blanked(text: str) -> str:
    """The text with the spaces of blank lines moved up, so that a blank line is always "\\n\\n"."""
    return re.sub(r"\n([^\S\n]++)\n", "\\1\n\n", text)


def _are_parts_of_one(outline: Outline, restarts: list[int]) -> bool:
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
    gaps = list(GAP.finditer(text, first, heading.start))
    if len(gaps) <= 1:
        return Boundary(*gaps[0].span()) if gaps else Boundary(heading.start, heading.start)
    lines = [text[gap.end() : following.start()] for gap, following in pairwise(gaps)]
    # Prose above an impression is that report's findings.
    leads = heading.sections == {Section.IMPRESSION} and not outline.impression_first
    leanings = [_leaning(line, prose_leads=leads) for line in lines]
    for row in _signature_rows(lines, gaps, is_begun=before.name.endswith(("signed", " by"))):
        leanings[row] = -2
    below = reversed(list(accumulate(reversed(leanings), initial=0.0)))
    scores = []
    for gap, leaning in zip(gaps, below, strict=True):
        is_near = heading.start - gap.end() <= _LONGEST_TITLE * 3 * len(title)
        like_the_first = is_near and _shape(text[gap.end() : heading.start]) == title
        scores.append(
            (leaning + width(gap[0]) + like_the_first * (1.5 if title else 0.5), gap.span())
        )
    runner_up, best = sorted(scores)[-2:]
    return Boundary(*best[1], is_sure=best[0] - runner_up[0] >= _SURE_MARGIN)


def _signature_rows(
    lines: list[str], gaps: list[re.Match[str]], *, is_begun: bool
) -> Iterator[int]:
    """A signature may go on to a post, a hospital or a date, as far as a blank line."""
    last_wide = max((row for row, gap in enumerate(gaps) if gap[0] != "\n"), default=0)
    for row, line in enumerate(lines[:last_wide]):
        goes_on = gaps[row][0] == "\n" and not (names_exam(line) or is_patient(line))
        is_begun = signs(line) or (is_begun and goes_on)
        if is_begun:
            yield row


def _leaning(line: str, *, prose_leads: bool) -> float:
    """Above zero for a line that belongs with the report below it."""
    if opens(line):
        return 2
    if closes(line):
        return -2
    if is_prose(line):
        return 1 if prose_leads else -1
    return 0


def _is_title(text: str) -> bool:
    text = text.strip()
    return len(text) <= _LONGEST_TITLE and not is_prose(text) and opens(text)


def _by_layout(text: str) -> list[Boundary]:
    """Without known headings: at the widest gaps, or where the first line's like comes again."""
    gaps = list(WIDE_GAP.finditer(text))
    widest = widest_kind(gap[0] for gap in gaps)
    marked = [gap for gap in gaps if kind_of(gap[0]) == widest]
    if len(marked) == len(gaps) or 2 * len(marked) > len(gaps):
        marked = [gap for gap in gaps if _starts_alike(text, gap.end())]
    is_titled = _is_title(text.partition("\n")[0])
    is_regular = len(marked) * (1 if is_titled else 2) < len(gaps)
    return [Boundary(*gap.span()) for gap in marked] if is_regular else []


def _starts_alike(text: str, start: int) -> bool:
    if label := LABEL.match(text) or _NUMBERED.match(text):
        return text.startswith(label[0], start)
    lines = (text[at : at + 2 * _LONGEST_TITLE].partition("\n")[0] for at in (0, start))
    return all(map(_is_title, lines))
