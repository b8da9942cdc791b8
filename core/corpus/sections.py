"""Cutting reports down to some of their sections."""

from collections import Counter
from dataclasses import dataclass, replace

from .documents import Corpus
from .headings import Section, find_headings

__all__ = ["Section", "Sectioned", "keep_sections"]


@dataclass(frozen=True)
class Sectioned:
    corpus: Corpus
    notice: str | None = None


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
    headings = list(find_headings(report))
    ends = [heading.start for heading in headings[1:]] + [len(report)]
    bodies = []
    present: frozenset[Section] = frozenset()
    for heading, end in zip(headings, ends, strict=False):
        if heading.sections & wanted and (body := report[heading.end : end].strip()):
            bodies.append(body)
            present |= heading.sections & wanted
    # A blank line ends a sentence, so no n-gram or negation runs from one section into the next.
    return "\n\n".join(bodies), present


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
