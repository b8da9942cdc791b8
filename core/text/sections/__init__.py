"""The sections of reports, as spans over their unchanged text."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ...arrays import Flags, Ints, distinct
from ...messages import counted
from ..words.places import Places
from .column_headings import ColumnStarts, headings_of
from .headings import Heading, Section

__all__ = ["Section", "Sections", "find_sections"]

_BITS = {section: 1 << at for at, section in enumerate(Section)}


@dataclass(frozen=True, eq=False, repr=False)
class Sections:
    """One entry for each heading that has text under it, in the order of the corpus."""

    documents: Ints
    names: list[str]
    """The heading in lower case, as "family history"."""
    starts: Ints
    """Token positions, without the heading. Ends are exclusive."""
    ends: Ints
    _kinds: Ints

    def are(self, *wanted: Section) -> Flags:
        """For each entry, whether it is one of `wanted`. "Findings and impression" is both."""
        flags: Flags = self._kinds & sum(_BITS[section] for section in set(wanted)) != 0
        return flags

    def at(self, positions: Ints) -> Ints:
        """The entry that holds each token, or -1 for one in a heading or above the first."""
        entries = np.searchsorted(self.starts, positions, side="right") - 1
        return np.where(positions < np.append(self.ends, 0)[entries], entries, -1)

    def hold(self, positions: Ints, *wanted: Section) -> Flags:
        """For each token, whether it stands in one of the `wanted` sections."""
        return np.asarray(np.append(self.are(*wanted), False)[self.at(positions)])

    def lacking(self, wanted: Collection[Section], reports: int) -> str | None:
        """A sentence on the reports that lack a wanted section, if any does."""

        def without(*sections: Section) -> int:
            return reports - len(distinct(self.documents[self.are(*sections)]))

        parts = [
            f"{count:,} {'has' if count == 1 else 'have'} no {section} section"
            for section in Section
            if section in wanted and (count := without(section))
        ]
        if not parts:
            return None
        empty = without(*wanted)
        left = f" That leaves {empty:,} without any text." if empty else ""
        return f"Of {counted(reports, 'report')}, {' and '.join(parts)}.{left}"


def find_sections(
    texts: Sequence[str], columns: ColumnStarts, places: Places, among: Flags | None = None
) -> Sections:
    """Of all documents, or of those flagged in `among`."""
    names, numbers = [], []
    rows = range(len(texts)) if among is None else np.flatnonzero(among).tolist()
    for document, headings in zip(rows, headings_of(texts, columns, rows), strict=True):
        for name, *entry in _bodies(texts[document], headings):
            names.append(name)
            numbers += [document, *entry]
    documents, kinds, *characters = np.array(numbers, np.int64).reshape(-1, 4).T
    starts, lasts = np.split(places.tokens_from(np.tile(documents, 2), np.hstack(characters)), 2)
    return Sections(documents, names, starts, lasts + 1, kinds)


def _bodies(text: str, headings: Iterator[Heading]) -> Iterator[tuple[str, int, int, int]]:
    """Each heading's name and kinds, and the first and the last character under it."""
    for heading, following in pairwise([*headings, None]):
        if heading and (body := text[heading.end : following and following.start].rstrip()):
            kinds = sum(_BITS[section] for section in heading.sections)
            yield heading.name, kinds, heading.end, heading.end + len(body) - 1
