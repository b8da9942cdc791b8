"""Reports with blank lines of their own and unlike headings, read a paragraph at a time.

Any report runs from an opening (title, history, technique) through a body to a close. So an opening
that follows a body starts another report, whatever the headings of the one before.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import dropwhile, islice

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
from .report_lines import (
    LABEL,
    gives_verdict,
    identifies,
    is_title,
    labels_study,
    opens,
    signs,
    starts_with_title,
    tells_method,
)
from .restarts import ADDENDUM, CLOSING, EXAM, OPENING, Outline, Roles

_MAJOR = frozenset({TITLE, EXAM, Section.INDICATION})
_UNHEADED = frozenset({TEXT, DETAIL, CLOSING})
_LONGEST_AFTERWORD = 300  # characters
_LONGEST_OPENING = 10  # paragraphs
_PARAGRAPHS_SAMPLED = 200
_BLANK_LINE = width("\n\n")


class _Start(IntEnum):
    """Whether a paragraph starts a report."""

    NO = 0
    PERHAPS = 1
    LIKELY = 2
    CLEARLY = 3
    """It shares no impression with the exam above, so among other reports it is one too."""
    SURELY = 4


def at_openings(outline: Outline, found: list[Boundary]) -> list[Boundary]:
    """The `found` boundaries, with those that they miss and without those that cut a report."""
    if outline.impression_first:
        return found
    known = {(boundary.start, boundary.end): boundary for boundary in found}
    rest = paragraphs_of(outline, sorted(gap for gap, one in known.items() if one.is_cut))
    paragraphs = list(islice(rest, _PARAGRAPHS_SAMPLED))
    boundaries = _boundaries(outline, paragraphs, known)
    if len(paragraphs) == _PARAGRAPHS_SAMPLED:
        end = paragraphs[-_LONGEST_OPENING].gap[0]
        if all(one.start >= end for one in set(boundaries).symmetric_difference(found)):
            return found  # a long paste in one layout
        return _boundaries(outline, [*paragraphs, *rest], known)
    return boundaries


def _boundaries(
    outline: Outline, paragraphs: list[Paragraph], known: dict[tuple[int, int], Boundary]
) -> list[Boundary]:
    starts = dict(_starts(outline, paragraphs, known))
    best = max(starts.values(), default=_Start.NO)
    # One report may hold two exams; only among several is a likely start taken for one.
    least_cut = _Start.LIKELY if best >= _Start.CLEARLY else _Start.SURELY
    least_sure = _Start.CLEARLY if best is _Start.SURELY else _Start.SURELY
    boundaries = []
    for gap, start in starts.items():
        was_cut = gap in known and known[gap].is_cut
        is_cut = start >= (_Start.LIKELY if was_cut else least_cut)
        boundaries.append(Boundary(*gap, is_cut, start >= least_sure))
    # Where blank lines part the reports, a heading that repeats after a line break starts none.
    if not any(one.is_cut and one.end - one.start > 1 for one in boundaries):
        boundaries += (one for one in known.values() if not one.is_cut and one.end - one.start == 1)
    return boundaries


def _starts(
    outline: Outline, paragraphs: list[Paragraph], known: dict[tuple[int, int], Boundary]
) -> Iterator[tuple[tuple[int, int], _Start]]:
    report = ReportSoFar()
    report.add(paragraphs[0])
    for at, paragraph in enumerate(paragraphs[1:], 1):
        ahead = paragraphs[at : at + _LONGEST_OPENING]
        start, found = _start(outline, report, ahead), known.get(paragraph.gap)
        if start and paragraph.width > report.widest >= _BLANK_LINE:
            start = _Start.LIKELY if start is _Start.PERHAPS else _Start.SURELY
        if start is _Start.LIKELY and paragraph.roles[0] & _MAJOR and _lacks_impression(ahead):
            start = _Start.CLEARLY
        if report.is_airy and TITLE in paragraph.roles[0] and not is_title(paragraph.first_line):
            start = min(start, _Start.LIKELY)
        if found and found.is_cut:
            start = _reconsidered(report, ahead, found, start)
        elif found and report.has_body and not _is_afterword(report, ahead):
            start = max(start, _Start.PERHAPS)
        if start:
            yield paragraph.gap, start
        if start >= _Start.LIKELY:
            report = ReportSoFar(is_early=not (found and found.is_cut))
        report.add(paragraph)


def _reconsidered(
    report: ReportSoFar, ahead: list[Paragraph], cut: Boundary, start: _Start
) -> _Start:
    """A cut made by repeated headings stands, unless it is inside an opening or a body."""
    paragraph, lead = ahead[0], ahead[0].roles[0]
    if _is_too_soon(report, paragraph) or (
        start <= _Start.PERHAPS and _is_afterword(report, ahead)
    ):
        return _Start.NO
    if start <= _Start.PERHAPS and paragraph.width == _BLANK_LINE:
        is_prose = lead == {TEXT} and not LABEL.match(paragraph.text)
        if not report.has_body and (is_prose or (lead == {TEXT} and "\n" not in paragraph.text)):
            return _Start.NO
        if report.is_only_opening and lead <= (OPENING | RESULTS) - report.roles:
            return _Start.NO
        is_further = len(paragraph.roles) == 1 and not lead & (report.roles | _MAJOR | {TEXT})
        goes_on = is_further or paragraph.is_plain or paragraph.is_physical
        has_more = _shares_impression(ahead) or any(one.is_plain for one in ahead[1:2])
        goes_on |= paragraph.roles == [{TEXT}] and not is_prose and _shares_impression(ahead)
        if goes_on and (report.paragraphs > 1 or (is_prose and has_more)) and not report.is_closed:
            return _Start.PERHAPS
    return max(start, _Start.SURELY if cut.is_sure else _Start.LIKELY)


def _is_too_soon(report: ReportSoFar, paragraph: Paragraph) -> bool:
    """Whether the report has barely begun, so the headings that repeat are of the one before."""
    if report.is_early and not report.has_body:
        return True
    if paragraph.width:
        return paragraph.width == _BLANK_LINE and report.roles <= {TITLE, DETAIL}
    is_next = paragraph.roles[0] <= (OPENING | RESULTS) - report.roles
    return is_next and report.paragraphs == 1 and not report.roles & RESULTS


def _is_afterword(report: ReportSoFar, ahead: list[Paragraph]) -> bool:
    """Whether a paragraph is a remark, a note or a signature, and no report without headings."""
    first = ahead[0]
    if first.width > _BLANK_LINE or not all(roles <= _UNHEADED for roles in first.roles):
        return False
    if not report.has_body or tells_method(first.first_line):
        return False
    if signs(first.first_line) or (first.roles == [{DETAIL}] and "\n" not in first.text):
        return True
    following = next((one.roles[0] for one in ahead if not one.roles[0] <= _UNHEADED), frozenset())
    if not first.width or Section.IMPRESSION in following or len(first.text) > _LONGEST_AFTERWORD:
        return False
    is_remark = "\n" not in first.text and not (report.is_closed and gives_verdict(first.text))
    return report.paragraphs > 1 or is_remark


def _start(outline: Outline, report: ReportSoFar, ahead: list[Paragraph]) -> _Start:
    lead = ahead[0].roles[0]
    if not report.has_body or report.is_waiting:
        return _Start.NO
    if ADDENDUM in report.roles and not report.roles & (OPENING | {Section.FINDINGS, TEXT}):
        return _Start.NO  # the original, under an addendum at the top
    if lead == {Section.FINDINGS}:
        return _at_findings(report)
    if lead == {TEXT}:
        if not _names_next_exam(report, ahead):
            return _Start.NO
        return _Start.LIKELY if report.is_closed else _Start.PERHAPS
    if not lead & (OPENING | {TITLE}):
        return _Start.NO
    opening, body = _opening(ahead)
    if not body or body & {CLOSING, ADDENDUM}:
        return _Start.NO
    if not report.is_closed:
        return _after_open_body(report, ahead, opening, body)
    is_habit = lead <= outline.after_impression - report.roles and TEXT not in body
    if is_habit and not outline.after_impression & _MAJOR:
        return _Start.NO  # some put the technique last
    return _Start.SURELY if opening & _MAJOR or body & RESULTS else _Start.LIKELY


def _names_next_exam(report: ReportSoFar, ahead: list[Paragraph]) -> bool:
    """Whether a line that ends like a heading or a sentence is a title all the same."""
    line = ahead[0].first_line
    if not report.is_closed:
        is_name = line == ahead[0].text and line.endswith(":") and is_title(line[:-1])
        return is_name and not report.announces(line[:-1])
    is_name = opens(line) and line.endswith((":", ".", "*")) and not report.is_airy
    return starts_with_title(line) or (is_name and _shares_impression(ahead))


def _after_open_body(
    report: ReportSoFar, ahead: list[Paragraph], opening: set[str], body: Roles
) -> _Start:
    """An opening may also be that of a second exam, but then it has no history."""
    first = ahead[0]
    lead, has_findings = first.roles[0], Section.FINDINGS in report.roles
    is_past_opening = report.loose > 1 or report.roles & (opening | RESULTS)
    if Section.INDICATION in opening and (TITLE in lead or is_past_opening):
        return _Start.SURELY
    if TITLE in lead and identifies(first.first_line):
        return _Start.SURELY
    if first.is_physical and not has_findings:
        return _Start.NO
    if TITLE in lead:
        if opening & OPENING or Section.FINDINGS in body or labels_study(first.text):
            return _Start.LIKELY
        is_announced = report.announces(first.first_line) and _shares_impression(ahead)
        if report.has_subtitles:
            return _Start.NO if is_announced else _Start.PERHAPS
        return _Start.PERHAPS if is_announced and "\n" in first.text else _Start.LIKELY
    if has_findings:
        is_again = bool(lead & report.roles) or (TEXT in body and Section.COMPARISON in lead)
        is_likely = EXAM in lead or Section.FINDINGS in body or is_again
    else:
        is_likely = bool(opening & _MAJOR or lead & report.roles) or report.loose > 1
    return _Start.LIKELY if is_likely else _Start.PERHAPS


def _shares_impression(ahead: list[Paragraph]) -> bool:
    """Whether an impression comes before any other report opens."""
    later = [roles for paragraph in ahead for roles in paragraph.roles][1:]
    return Section.IMPRESSION in next((r for r in later if r & (RESULTS | OPENING)), frozenset())


def _lacks_impression(ahead: list[Paragraph]) -> bool:
    """Whether the next history, or the end of the text, comes before any impression."""
    later = dropwhile(PREAMBLE.issuperset, (roles for one in ahead for roles in one.roles))
    marks = (roles for roles in later if roles & {Section.INDICATION, Section.IMPRESSION})
    mark = next(marks, None)
    return Section.IMPRESSION not in mark if mark else len(ahead) < _LONGEST_OPENING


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
