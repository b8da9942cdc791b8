"""Finding where one report with headed sections ends and the next begins."""

from collections.abc import Iterator
from itertools import chain, pairwise

from ..text.headings import Heading, Section, find_headings

_ENDING = {Section.FINDINGS, Section.IMPRESSION}
_OPENING = {Section.INDICATION, Section.TECHNIQUE}


def split_reports(text: str) -> Iterator[str]:
    for start, end in pairwise(chain([0], _starts(text), [len(text)])):
        yield text[start:end]


def _starts(text: str) -> Iterator[int]:
    names: set[str] = set()
    sections: set[Section] = set()
    previous: Heading | None = None
    title_lines = 0
    for heading in find_headings(text):
        if previous is None:
            title_lines = sum(bool(line.strip()) for line in text[: heading.start].split("\n"))
        elif previous.name == "addendum" and not text[previous.end : heading.start].strip():
            pass  # an addendum's own heading belongs to the same report
        elif heading.starts_line and _opens_report(heading, names, sections):
            yield heading.start - _title_length(text[previous.end : heading.start], title_lines)
            names, sections = set(), set()
        names.add(heading.name)
        sections |= heading.sections
        previous = heading


def _opens_report(heading: Heading, names: set[str], sections: set[Section]) -> bool:
    """A report is over when, past its findings or impression, the headings start again."""
    is_exam = heading.name.startswith("exam")
    if not sections & _ENDING or not (heading.sections or is_exam):
        return False
    if heading.name in names:
        return True
    if heading.sections == {Section.FINDINGS} and " " not in heading.name:
        return sections >= _ENDING
    return (is_exam or bool(heading.sections & _OPENING)) and sections >= _ENDING


def _title_length(between: str, title_lines: int) -> int:
    """How much of the text before a report's first heading is that report's title.

    The first report shows how many lines a title has. Titles end in no full stop.
    """
    lines = between.lstrip().splitlines(keepends=True)[1:]
    length = taken = 0
    for line in reversed(lines):
        if line.strip():
            if taken == title_lines or line.rstrip().endswith("."):
                break
            taken += 1
        length += len(line)
    return length
