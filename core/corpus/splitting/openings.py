"""Reports with blank lines of their own and unlike headings, read a paragraph at a time.

Any report runs from an opening (title, history, technique) through a body to a close. So an opening
that follows a body starts another report, whatever the headings of the one before.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

from ...text.sections.heading_names import RESULTS, Section
from .gaps import Boundary, width
from .paragraphs import (
    DETAIL,
    PREAMBLE,
    TEXT,
    TITLE,
    Paragraph,
    ReportSoFar,
    paragraphs_of,
)
from .report_lines import is_remark, is_title
from .restarts import ADDENDUM, CLOSING, EXAM, OPENING, Outline, Roles

_MAJOR = frozenset({TITLE, EXAM, Section.INDICATION})
_LONGEST_OPENING = 10  # paragraphs
_PARAGRAPHS_SAMPLED = 200
_BLANK_LINE = width("\n\n")


class _Start(IntEnum):
    """Whether a paragraph starts a report."""

    NO = 0
    PERHAPS = 1
    LIKELY = 2
    SURELY = 3


def at_openings(outline: Outline, found: list[Boundary]) -> list[Boundary]:
    """The `found` boundaries, with those that they miss and without those that cut a report."""
    if outline.impression_first:
        return found
    known = {(boundary.start, boundary.end): boundary for boundary in found}
    rest = paragraphs_of(outline, sorted(gap for gap, one in known.items() if one.is_cut))
    paragraphs = list(islice(rest, _PARAGRAPHS_SAMPLED))
    boundaries = list(_boundaries(outline, paragraphs, known))
    if len(paragraphs) == _PARAGRAPHS_SAMPLED:
        end = paragraphs[-_LONGEST_OPENING].gap[0]
        if all(one.start >= end for one in set(boundaries).symmetric_difference(found)):
            return found  # a long paste in one layout
        boundaries = list(_boundaries(outline, [*paragraphs, *rest], known))
    # One report may hold two exams; only among several is a likely start taken for one.
    if not any(one.is_cut and one.is_sure for one in boundaries):
        cuts = {one.end for one in found if one.is_cut}
        return [one if one.end in cuts else one.left_uncut() for one in boundaries]
    return boundaries


def _boundaries(
    outline: Outline, paragraphs: list[Paragraph], known: dict[tuple[int, int], Boundary]
) -> Iterator[Boundary]:
    yield from (one for one in known.values() if not one.is_cut and one.end - one.start == 1)
    report = ReportSoFar()
    report.add(paragraphs[0])
    for at, paragraph in enumerate(paragraphs[1:], 1):
        ahead = paragraphs[at : at + _LONGEST_OPENING]
        start, found = _start(outline, report, ahead), known.get(paragraph.gap)
        if start and paragraph.width > report.widest >= _BLANK_LINE:
            start = _Start(min(start + 1, _Start.SURELY))
        if TITLE in paragraph.roles[0] and not is_title(paragraph.first_line):
            start = min(start, _Start.LIKELY)
        if found and found.is_cut:
            start = _reconsidered(report, ahead, found, start)
        elif found and report.has_body:
            start = max(start, _Start.PERHAPS)
        if start:
            yield Boundary(*paragraph.gap, start >= _Start.LIKELY, start is _Start.SURELY)
        if start >= _Start.LIKELY:
            report = ReportSoFar(is_early=not (found and found.is_cut))
        report.add(paragraph)


def _reconsidered(
    report: ReportSoFar, ahead: list[Paragraph], cut: Boundary, start: _Start
) -> _Start:
    """A cut made by repeated headings stands, unless it is inside an opening or a body."""
    if report.is_early and not report.has_body:
        return _Start.NO
    paragraph, lead = ahead[0], ahead[0].roles[0]
    if start <= _Start.PERHAPS and report.paragraphs > 1 and _is_last_word(ahead):
        return _Start.NO
    if start <= _Start.PERHAPS and paragraph.width == _BLANK_LINE:
        if report.is_only_opening and lead <= (OPENING | RESULTS) - report.roles:
            return _Start.NO
        is_further = len(paragraph.roles) == 1 and not lead & (report.roles | _MAJOR | {TEXT})
        goes_on = is_further or paragraph.is_plain or paragraph.is_physical
        if goes_on and report.paragraphs > 1 and not report.is_closed:
            return _Start.PERHAPS
    return max(start, _Start.SURELY if cut.is_sure else _Start.LIKELY)


def _is_last_word(ahead: list[Paragraph]) -> bool:
    """Whether a remark, or the date under a signature, stands above the next report's opening."""
    first, following = ahead[0], ahead[1].roles[0] if ahead[1:] else frozenset()
    if first.width > _BLANK_LINE or not following & _MAJOR:
        return False
    if not first.width:
        return first.roles == [{DETAIL}]
    return first.is_plain and (TITLE in following or is_remark(first.text))


def _start(outline: Outline, report: ReportSoFar, ahead: list[Paragraph]) -> _Start:
    lead = ahead[0].roles[0]
    if not report.has_body or report.is_waiting:
        return _Start.NO
    if lead == {Section.FINDINGS}:
        return _at_findings(report)
    if not lead & (OPENING | {TITLE}):
        return _Start.NO
    opening, body = _opening(ahead)
    if not body or body & {CLOSING, ADDENDUM}:
        return _Start.NO
    if not report.is_closed:
        return _after_open_body(report, ahead[0], opening, body)
    if lead <= outline.after_impression - report.roles and not outline.after_impression & _MAJOR:
        return _Start.NO  # some put the technique last
    return _Start.SURELY if opening & _MAJOR or body & RESULTS else _Start.PERHAPS


def _after_open_body(
    report: ReportSoFar, first: Paragraph, opening: set[str], body: Roles
) -> _Start:
    """An opening may also be that of a second exam, but then it has no history."""
    lead, has_findings = first.roles[0], Section.FINDINGS in report.roles
    if Section.INDICATION in opening and (lead & {TITLE} or report.roles & (opening | RESULTS)):
        return _Start.SURELY
    if first.is_physical and not has_findings:
        return _Start.NO
    if TITLE in lead:
        is_subtitle = ("\n" in first.text or report.has_subtitles) and not opening & OPENING
        return _Start.PERHAPS if is_subtitle else _Start.LIKELY
    if has_findings:
        is_likely = EXAM in lead or Section.FINDINGS in body
    else:
        is_likely = bool(opening & _MAJOR or lead & report.roles) or report.loose > 1
    return _Start.LIKELY if is_likely else _Start.PERHAPS


def _at_findings(report: ReportSoFar) -> _Start:
    if report.last == {ADDENDUM}:  # it may have headings of its own
        return _Start.PERHAPS
    if report.is_closed or Section.FINDINGS in report.roles:
        return _Start.PERHAPS if TITLE in report.last else _Start.LIKELY
    is_likely = report.loose > 1 and Section.TECHNIQUE not in report.last
    return _Start.LIKELY if is_likely else _Start.PERHAPS


def _opening(paragraphs: list[Paragraph]) -> tuple[set[str], Roles]:
    """The roles of the opening that the paragraphs start with, and of what follows it."""
    opening: set[str] = set()
    is_bare = False
    for paragraph in paragraphs:
        for roles in paragraph.roles[is_bare and TEXT in paragraph.roles[0] :]:
            if not roles <= PREAMBLE:
                return opening, roles
            opening |= roles - {DETAIL}
        is_bare = paragraph.is_bare
    return opening, frozenset()
