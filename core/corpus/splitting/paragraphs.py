"""What part each paragraph of a report plays, and how far a report has got."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import merge
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from ...text.sections.heading_names import RESULTS, Section
from .gaps import WIDE_GAP, width
from .report_lines import (
    describes_patient,
    is_detail,
    is_prose,
    is_title,
    may_be_title,
    opens,
    signs,
    signs_off,
    starts_with_title,
    states_history,
)
from .restarts import CLOSING, EXAM, FURTHER_HISTORY, OPENING, Outline, Roles
from .wrapping import is_full

TITLE, DETAIL, TEXT = "title", "detail", "text"
PREAMBLE = OPENING | {TITLE, DETAIL}
_LONGEST_OPENING = 500  # characters


class Paragraph(NamedTuple):
    gap: tuple[int, int]
    width: float
    text: str
    roles: list[Roles]
    """Of its first line, then of each heading or run of findings below that."""
    is_bare: bool
    """Whether its last heading has nothing under it yet."""

    @property
    def first_line(self) -> str:
        return self.text.partition("\n")[0]

    @property
    def is_plain(self) -> bool:
        """Whether it has no heading, and names no exam."""
        line = self.first_line
        return self.roles == [{TEXT}] and not (opens(line) or starts_with_title(line))

    @property
    def is_physical(self) -> bool:
        """In a clinical note, "Exam:" comes after the history."""
        return self.roles == [{EXAM}] and describes_patient(self.text.partition(":")[2])

    @property
    def is_only_opening(self) -> bool:
        """Whether it has no line that could be a finding."""
        below = self.text.split("\n")[1:]
        is_one_section = len(below) <= self.first_line.endswith(":") or all(map(is_detail, below))
        is_short = is_one_section or self.roles == [{TITLE}]
        return is_short and all(roles <= PREAMBLE for roles in self.roles)


@dataclass
class ReportSoFar:
    """What has been read of a report."""

    is_early: bool = False
    """Whether it starts above the place where headings repeat."""
    roles: set[str] = field(default_factory=set)
    last: Roles = frozenset()
    paragraphs: int = 0
    widest: float = 0
    """Of its own gaps."""
    is_only_opening: bool = True
    loose: int = 0
    """Paragraphs since the last heading that may be findings."""
    is_airy: bool = False
    """Whether its last heading stood apart from its text, which may then run to paragraphs."""
    is_waiting: bool = False
    """Whether it ends in a findings or impression heading with nothing under it."""
    has_subtitles: bool = False
    is_signed: bool = False
    """Whether a signature, or a note of who was told, has followed its body."""
    opening: str = ""
    """The first lines of its paragraphs above the findings, in lower case."""

    def add(self, paragraph: Paragraph) -> None:
        is_under_heading = bool(self.roles & (RESULTS | {Section.INDICATION}))
        self.has_subtitles |= is_under_heading and TITLE in paragraph.roles[0]
        self.is_waiting = paragraph.is_bare and bool(paragraph.roles[-1] & RESULTS)
        self.widest = max(self.widest, paragraph.width) if self.paragraphs else 0
        self.paragraphs += 1
        self.is_only_opening = self.is_only_opening and paragraph.is_only_opening
        if not self.has_body and len(self.opening) < _LONGEST_OPENING:
            self.opening += paragraph.text.partition("\n")[0].lower()
        for roles in paragraph.roles:
            self.roles |= roles
            if TEXT in roles or (self.loose and paragraph.is_physical):
                is_name = self.paragraphs == 1 and "\n" not in paragraph.text
                self.loose += not (self.is_airy or is_name)
            elif DETAIL not in roles:
                self.last, self.loose, self.is_airy = roles, 0, paragraph.is_bare
        self.is_signed |= self.has_body and any(map(signs_off, paragraph.text.split("\n")[-3:]))

    def announces(self, title: str) -> bool:
        """As "CT ABDOMEN AND PELVIS" does "CT PELVIS"."""
        return all(word in self.opening for word in title.lower().strip("*#_ ").split())

    @property
    def has_body(self) -> bool:
        return bool(self.loose or self.roles & RESULTS or self.is_closed)

    @property
    def is_closed(self) -> bool:
        is_concluded = Section.IMPRESSION in self.roles or {CLOSING, TEXT} <= self.roles
        return is_concluded or self.is_signed


def paragraphs_of(outline: Outline, cuts: list[tuple[int, int]]) -> Iterator[Paragraph]:
    text = outline.text
    spans = merge([(0, 0)], cuts, (gap.span() for gap in WIDE_GAP.finditer(text)))
    gaps = (gap for gap, _ in groupby(spans))
    is_bare = False
    for gap, (end, _) in pairwise(chain(gaps, [(len(text), 0)])):
        first, last = bisect_left(outline.starts, gap[1]), bisect_left(outline.starts, end)
        own = text[gap[1] : end]
        edges = [*outline.starts[first:last], end]
        roles = []
        if first == last or edges[0] > gap[1]:
            line = own.partition("\n")[0]
            is_above_opening = (
                first < len(outline.starts)
                and bool(outline.roles[first] & (OPENING | {Section.FINDINGS}))
                and outline.starts[first] <= max(end, gap[1] + len(line)) + 3
                and (first < last or line == own)
            )
            lead = _unheaded(line, is_above_opening and not is_bare)
            roles += _with_findings(lead, text[gap[1] : edges[0]])
        for at, stop in enumerate(edges[1:], first):
            roles += _headed(outline, at, stop)
        is_bare = first < last and not text[outline.headings[last - 1].end : end].strip()
        yield Paragraph(gap, width(text[slice(*gap)]), own, roles, is_bare)


def _headed(outline: Outline, at: int, end: int) -> list[Roles]:
    heading, roles = outline.headings[at], outline.roles[at]
    first_line = outline.text[heading.end : end].strip().partition("\n")[0]
    if heading.name.startswith(FURTHER_HISTORY):
        return [frozenset({DETAIL})]
    if heading.name.startswith("description of"):
        return [roles, frozenset({TEXT})]
    if heading.name == "procedure" and is_title(first_line):
        roles = frozenset({EXAM})
    is_below = not outline.text[heading.end : end].partition("\n")[0].strip()
    return _with_findings(roles, outline.text[heading.end if is_below else heading.start : end])


def _with_findings(roles: Roles, section: str) -> list[Roles]:
    """Sentences on a line of their own under a title, a history or the like may be findings."""
    if roles <= PREAMBLE:
        lines = [line.strip() for line in section.strip().split("\n")]
        margin = max(map(len, lines))
        for above, line in pairwise(lines):
            is_new = line[:1].isupper() and (is_title(above) or not is_full(above, line, margin))
            is_finding = is_prose(line) or ". " in line
            if is_new and is_finding and not (is_detail(line) or opens(line) or signs(line)):
                return [roles, frozenset({TEXT})]
    return [roles]


def _unheaded(line: str, is_above_opening: bool) -> Roles:
    if states_history(line):
        return frozenset({Section.INDICATION})
    if is_above_opening and (may_be_title(line) or (opens(line) and not is_detail(line))):
        return frozenset({TITLE})
    return frozenset(
        {TITLE if is_title(line) else DETAIL if is_detail(line) or signs(line) else TEXT}
    )
