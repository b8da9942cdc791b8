"""Cutting reports down to some of their sections."""

from collections import Counter
from dataclasses import dataclass, replace

from ..corpus.documents import Corpus
from ..errors import UserError
from .headings import Heading, Section, find_headings

__all__ = ["Section", "Sectioned", "keep_sections"]

_RESULTS = {Section.FINDINGS, Section.IMPRESSION}
_MAIN_NAMES = ("finding", "impression", "conclusion", "opinion")


@dataclass(frozen=True)
class Sectioned:
    corpus: Corpus
    notice: str | None = None

    def with_text(self) -> Corpus:
        """The corpus, unless the cut has left nothing to analyse."""
        if self.notice and not any(self.corpus.texts):
            raise UserError(
                f"{self.notice} Choose other sections, or none. "
                "If the sections are a table's columns, choose them as text columns."
            )
        return self.corpus


def keep_sections(corpus: Corpus, sections: tuple[Section, ...]) -> Sectioned:
    """The same rows, each cut to the text under `sections`. The headings themselves go."""
    if not sections:
        return Sectioned(corpus)
    wanted = frozenset(sections)
    found: Counter[frozenset[Section]] = Counter()
    texts = []
    for report in corpus.texts:
        text, present = _cut(report, wanted)
        texts.append(text)
        found[present] += 1
    return Sectioned(replace(corpus, texts=texts), _notice(found, wanted))


def _cut(report: str, wanted: frozenset[Section]) -> tuple[str, frozenset[Section]]:
    headings = _without_asides(report, list(find_headings(report)))
    ends = [heading.start for heading in headings[1:]] + [len(report)]
    bodies = []
    present: frozenset[Section] = frozenset()
    for heading, end in zip(headings, ends, strict=False):
        if heading.sections & wanted and (body := report[heading.end : end].strip()):
            bodies.append(body)
            present |= heading.sections & wanted
    # A blank line ends a sentence, so no n-gram or negation runs from one section into the next.
    return "\n\n".join(bodies), present


def _without_asides(report: str, headings: list[Heading]) -> list[Heading]:
    """In "1. Mass. Recommendation: biopsy." above "2. Effusion.", the impression goes on."""
    kept: list[Heading] = []
    for at, heading in enumerate(headings):
        inside = kept and kept[-1].starts_line and kept[-1].sections & _RESULTS
        if inside and not heading.starts_line and not heading.name.startswith(_MAIN_NAMES):
            end = headings[at + 1].start if at + 1 < len(headings) else len(report)
            is_loud = report[heading.start : heading.end].isupper()
            if not is_loud and "\n" in report[heading.end : end].strip():
                continue
        kept.append(heading)
    return kept


def _notice(found: Counter[frozenset[Section]], wanted: frozenset[Section]) -> str | None:
    lacking = {
        section: sum(count for present, count in found.items() if section not in present)
        for section in Section
        if section in wanted
    }
    parts = [
        f"{count:,} {'has' if count == 1 else 'have'} no {section} section"
        for section, count in lacking.items()
        if count
    ]
    if not parts:
        return None
    total, empty = found.total(), found[frozenset()]
    notice = f"Of {total:,} {'report' if total == 1 else 'reports'}, {' and '.join(parts)}."
    if empty:
        notice += f" That leaves {empty:,} without any text."
    return notice
