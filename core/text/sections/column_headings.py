"""A table's column named for a section is that section, though no heading is written in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from .headings import Heading, Section, find_headings

# A column called "Report" holds a whole report, though "Report:" inside one heads its findings.
_NO_SECTION = re.compile(
    r"\b(?:reports?|results?|narrative|description|summary|text|txt|rad|radiology|\d+)\b"
)


ColumnStarts = Mapping[str, Sequence[int]]
"""For each column that texts were made of, where it starts in each text, or -1."""


def headings_of(
    texts: Sequence[str], starts: ColumnStarts, rows: Sequence[int]
) -> Iterator[Iterator[Heading]]:
    """`find_headings` for each of `rows`, with a heading of no width where a column starts."""
    sections = {name: column_sections(name) for name in starts}
    if not any(sections.values()):
        return (find_headings(texts[row]) for row in rows)
    return (
        _with_columns(
            texts[row], {at[row]: sections[name] for name, at in starts.items() if at[row] >= 0}
        )
        for row in rows
    )


def column_sections(name: str) -> frozenset[Section]:
    """What "Findings", "IMPRESSION_TEXT" or "ClinicalHistory" is named for."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name[:60]).lower()
    name = " ".join(_NO_SECTION.sub("", words).split())
    heading = next(find_headings(f"{name}:"), None)
    return heading.sections if heading and heading.start == 0 else frozenset()


def _with_columns(text: str, columns: dict[int, frozenset[Section]]) -> Iterator[Heading]:
    for start, end in pairwise([*sorted({0, *columns}), len(text)]):
        if start in columns:
            yield Heading(start, start, "", columns[start], True)
        for heading in find_headings(text[start:end]):
            yield heading._replace(start=heading.start + start, end=heading.end + start)
