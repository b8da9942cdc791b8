"""The headings at which a run of reports starts again.

In History, Findings, Impression, History, Impression, the second History opens a new report.
In Findings, Findings, Impression, nothing does.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from ...text.sections.heading_names import RESULTS, Section
from ...text.sections.written_headings import Heading
from .report_lines import is_prose

Roles = frozenset[str]
"""A heading's sections, or else one of the three below."""

EXAM, ADDENDUM, CLOSING = "exam", "addendum", "closing"
OPENING = frozenset({EXAM, Section.INDICATION, Section.TECHNIQUE, Section.COMPARISON})
FURTHER_HISTORY = ("past", "family", "surgical", "medical", "history of", "additional", "hx")
_LONGEST_OPENING = 8  # headings
_LONGEST_PREAMBLE = 300  # characters


def roles_of(heading: Heading) -> Roles:
    if heading.sections:
        return heading.sections
    return frozenset({next((r for r in (EXAM, ADDENDUM) if heading.name.startswith(r)), CLOSING)})


def _ends_in_findings(text: str) -> bool:
    """Whether prose stands under the opening, apart from it or on a line of its own."""
    _, gap, paragraph = text.rstrip().rpartition("\n\n")
    if gap and ":" not in paragraph:
        return is_prose(paragraph)
    above, _, line = paragraph.rpartition("\n")
    is_apart = bool(above) and not above.endswith(":") and line[:1].isupper()
    return is_apart and ":" not in line and is_prose(line)


@dataclass
class _Report:
    first: Roles
    roles: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)


class Outline:
    """The headings of a text, and what they show of the habits of its writers."""

    def __init__(self, text: str, headings: list[Heading]) -> None:
        self.text, self.headings = text, headings
        self.starts = [heading.start for heading in headings]
        self.roles = list(map(roles_of, headings))
        results = [at for at, roles in enumerate(self.roles) if roles & RESULTS] or [0]
        leading = frozenset[str]().union(*self.roles[: results[0]])
        last = frozenset[str]().union(*self.roles[results[-1] + 1 :])
        self._trailing = last - leading
        is_concluded = bool(headings) and Section.IMPRESSION in self.roles[results[-1]]
        self.after_impression = last if is_concluded else frozenset()
        self._concludes = any(Section.IMPRESSION in roles for roles in self.roles)
        self._has_blank_lines = "\n\n" in text
        self.impression_first = (
            bool(headings)
            and self.roles[results[0]] == {Section.IMPRESSION}
            and Section.INDICATION not in leading
            and not is_prose(text[: headings[0].start])
            and not _ends_in_findings(text[: headings[results[0]].start])
            and (self.roles[results[-1]] == {Section.FINDINGS} or bool(self._trailing & OPENING))
        )

    def restarts(self, known: Container[int]) -> Iterator[tuple[int, bool]]:
        """The place of each heading that repeats, and whether it starts another report."""
        report = _Report(self.roles[0] if self.roles else frozenset())
        for at, heading in enumerate(self.headings):
            if at in known or (at and heading.starts_line and self._restarts(at, report)):
                yield at, True
                report = _Report(self.roles[at])
            elif self._may_restart(at, report):
                yield at, False
            elif report.first == {ADDENDUM} and self.roles[at] & (OPENING | {Section.FINDINGS}):
                report = _Report(self.roles[at])  # the original, under an addendum at the top
            report.roles |= self.roles[at]
            report.names.add(heading.name)

    def _restarts(self, at: int, report: _Report) -> bool:
        roles, heading = self.roles[at], self.headings[at]
        if not roles & (OPENING | RESULTS) or report.first == {ADDENDUM}:
            return False
        if ADDENDUM in report.roles:  # it may have headings of its own
            is_own = self.roles[at - 1] == {ADDENDUM} and self._is_tight(at)
            is_over = Section.IMPRESSION in self.roles[at - 1]
            openers = report.first | {EXAM, Section.INDICATION}
            return not is_own and (is_over or bool(roles & openers))
        if roles & OPENING:
            return self._opens_again(at, report)
        if Section.IMPRESSION in roles:
            return self._concludes_again(at, report)
        if heading.name not in report.names and " " in heading.name:
            return False  # "Other findings"
        if Section.IMPRESSION in report.roles:
            return Section.FINDINGS in report.roles or self._is_whole_from(at)
        return roles == report.first and not self._concludes

    def _may_restart(self, at: int, report: _Report) -> bool:
        heading = self.headings[at]
        repeats = self.roles[at] & report.roles & {EXAM, Section.INDICATION, Section.FINDINGS}
        is_same = heading.name in report.names or self.roles[at - 1] != self.roles[at]
        return bool(repeats) and is_same and heading.starts_line

    def _concludes_again(self, at: int, report: _Report) -> bool:
        if self.impression_first:
            return bool(report.roles - {EXAM})
        is_repeat = self.headings[at].name in report.names
        return is_repeat and (self.roles[at] == report.first or not self._is_tight(at))

    def _opens_again(self, at: int, report: _Report) -> bool:
        roles, is_repeat = self.roles[at], self.headings[at].name in report.names
        is_major = bool(roles & {EXAM, Section.INDICATION})
        if is_repeat and roles == report.first and not (self._concludes and report.roles & RESULTS):
            return len(report.names) > 1 or not self._is_tight(at)
        if is_major and self.roles[at - 1] == {CLOSING} and self._ahead(at) & RESULTS:
            return len(report.roles) > 1
        if not report.roles & RESULTS:
            return is_major and self._follows_unheaded_findings(at, report)
        if roles <= self._trailing and not is_repeat:
            return False
        if Section.IMPRESSION not in report.roles:
            # A second exam may share the first one's impression, but then it has no history.
            ahead = self._ahead(at)
            return Section.INDICATION in ahead and bool(ahead & (RESULTS | report.roles))
        if is_repeat or (is_major and roles <= report.roles):
            return is_major or bool(self._ahead(at) & RESULTS)
        if Section.FINDINGS not in report.roles:
            return self._is_whole_from(at)
        is_apart = is_major or not self._is_tight(at) or not self._has_blank_lines
        return is_apart and bool(self._ahead(at) & RESULTS)

    def _follows_unheaded_findings(self, at: int, report: _Report) -> bool:
        """Whether a second history comes well after the first, in a report that has no results."""
        between = self.text[self.headings[at - 1].end : self.headings[at].start].strip()
        has_body = "\n" in between or len(between) > _LONGEST_PREAMBLE
        repeats = Section.INDICATION in report.roles & self._opening_at(at)
        is_apart = not self._is_tight(at) and not self.headings[at].name.startswith(FURTHER_HISTORY)
        return repeats and is_apart and (has_body or Section.INDICATION not in self.roles[at - 1])

    def _opening_at(self, at: int) -> Roles:
        """A heading's roles, with the next one's if only a line, such as a title, parts them."""
        following = self.headings[at + 1 : at + 2]
        end = following[0].start if following else len(self.text)
        is_title = bool(following) and "\n" not in self.text[self.headings[at].end : end].strip()
        return self.roles[at] | self.roles[at + is_title]

    def _is_whole_from(self, at: int) -> bool:
        """After an impression without findings: whether what follows has one of its own."""
        return not self.impression_first and Section.IMPRESSION in self._ahead(at)

    def _ahead(self, at: int) -> set[str]:
        """The roles from a heading on, until the headings turn back."""
        found: set[str] = set()
        for roles in self.roles[at : at + _LONGEST_OPENING]:
            if roles & OPENING and found & RESULTS:
                break
            found |= roles
        return found

    def _is_tight(self, at: int) -> bool:
        """Whether only a line break, or nothing at all, parts a heading from the one before."""
        between = self.text[self.headings[at - 1].end : self.headings[at].start]
        return "\n\n" not in between or not between.strip()
