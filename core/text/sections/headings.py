"""Where each section of a report starts. It runs from the end of its heading to the next one.

    TECHNIQUE: Axial.       technique
    CT ABDOMEN: Cyst.       findings, though no heading says so
    IMPRESSION: Benign.     impression

Findings without a heading of their own get one that has no width.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from .heading_names import RESULTS, Section
from .written_headings import Heading, written_headings

__all__ = ["Heading", "Section", "find_headings"]

_FINDINGS = frozenset({Section.FINDINGS})
_MAIN_NAMES = ("finding", "impression", "conclusion", "opinion")
_FURTHER = ("additional", "other", "incidental", "key")

_LABEL = re.compile(
    r"(?:\n[ \t*#]*+|(?<=\.)[ ,]{1,4}(?=[A-Z]{2}))(?P<label>[A-Z][^\n.:]{1,70}):(?!\d)"
)
LABEL_OF_NO_FINDING = re.compile(
    r"\b(?:dose|dlp|ctdi\w*|radiation|fluoro\w* time|seda\w+|an(?:a?e)sthe\w+|medications?|consent"
    r"|quality|limitations?|sequences?|radiopharm\w+|tracer|allerg\w+|question|symptoms?|diagnos[ie]s"
    r"|patient|name|age|sex|dob|mrn|accession|date|time|physician|provider|technologist|lmp)\b"
    r"|^(?:\w+ )?contrast(?: \w+)?$",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"(?:(?<=[a-zX\d)]{2}\.)\s+|(?<=NONE\.)\s+|\n\s*)(?=[A-Z•-])")
_PARAGRAPH = re.compile(r"\n[^\S\n]*\n\s*(?=[^\sa-z])")
_STATES = r"(?!.*\b(?:(?:is|are) (?!\w* ?(?:avail|made|obtain|provid|submit|review|perform))|show))"
_OWN_KIND = {
    Section.COMPARISON: re.compile(
        rf"{_STATES}.*(?:\b(?:none|compar|correlat|available|dated|radiograph|x-?ray|ct\b|mri?\b"
        r"|ultraso|stud[yi]|exam)|\d{4}|\d/\d)",
        re.IGNORECASE | re.DOTALL,
    ),
    Section.TECHNIQUE: re.compile(
        rf"{_STATES}.*\b(?:was|were|imag|view|axial|coronal|sagittal|contrast|dose|reformat"
        r"|reconstruct|sequence|weighted|protocol|techni|ml\b|obtain|perform|acquir)",
        re.IGNORECASE | re.DOTALL,
    ),
}


def find_headings(text: str) -> Iterator[Heading]:
    written = list(written_headings(text))
    if _is_usual(written):
        return iter(written)
    written = _with_interpretation_placed(_without_asides(text, written))
    return _with_unheaded_findings(text, written)


def _is_usual(headings: list[Heading]) -> bool:
    """Whether the findings have their heading, and only the impression follows them."""
    results = [heading.name for heading in headings if heading.sections & RESULTS]
    last = [heading.name for heading in headings[-2:] if heading.starts_line]
    return results == last == ["findings", "impression"]


def _with_unheaded_findings(text: str, written: list[Heading]) -> Iterator[Heading]:
    last_findings = max((h.start for h in written if _heads_the_findings(h)), default=-1)
    in_findings = concluded = False
    for heading, following in pairwise(
        [*written, Heading(len(text), len(text), "", RESULTS, True)]
    ):
        yield heading
        if heading.sections & RESULTS:
            in_findings = heading.sections == _FINDINGS
            concluded = last_findings >= 0 and not in_findings
        elif (in_findings or heading.start > last_findings) and not concluded:
            start = _unheaded_findings(text, heading, following)
            if start is not None:
                yield Heading(start, start, "", _FINDINGS, text[start - 1] == "\n")


def _heads_the_findings(heading: Heading) -> bool:
    return heading.sections == _FINDINGS and not heading.name.startswith(_FURTHER)


def _without_asides(text: str, headings: list[Heading]) -> list[Heading]:
    """In "1. Mass. Recommendation: biopsy." above "2. Effusion.", the impression goes on."""
    kept: list[Heading] = []
    for at, heading in enumerate(headings):
        is_minor = not heading.starts_line and not heading.name.startswith(_MAIN_NAMES)
        if is_minor and kept and kept[-1].starts_line and kept[-1].sections & RESULTS:
            end = headings[at + 1].start if at + 1 < len(headings) else len(text)
            is_loud = text[heading.start : heading.end].isupper()
            if not is_loud and "\n" in text[heading.end : end].strip():
                continue
        kept.append(heading)
    return kept


def _with_interpretation_placed(headings: list[Heading]) -> list[Heading]:
    """An interpretation stands for whichever of findings and impression the report lacks."""
    if all(heading.name != "interpretation" for heading in headings):
        return headings
    others = (heading.sections for heading in headings if heading.name != "interpretation")
    lacking = RESULTS.difference(*others)
    return [
        heading._replace(sections=lacking)
        if lacking and heading.name == "interpretation"
        else heading
        for heading in headings
    ]


def _unheaded_findings(text: str, heading: Heading, following: Heading) -> int | None:
    """Where findings start under a heading that is not theirs, if they do."""
    if not heading.sections and not heading.name.startswith("exam"):
        return None
    body = text[heading.end : following.start].rstrip()
    own_kind = next((_OWN_KIND[section] for section in heading.sections & _OWN_KIND.keys()), None)
    starts = [next(_labelled_findings(body, own_kind), None)]
    if following.sections <= RESULTS:
        starts.append(next(_unlabelled_findings(body, own_kind), None))
    return min((heading.end + start for start in starts if start is not None), default=None)


def _labelled_findings(body: str, own_kind: re.Pattern[str] | None) -> Iterator[int]:
    """Under an unknown heading, such as "PA AND LATERAL VIEWS:" or "Liver:"."""
    for match in _LABEL.finditer(body):
        if LABEL_OF_NO_FINDING.search(match["label"]):
            continue
        is_first = not body[: match.start()].strip()
        is_loud = match["label"].isupper() and len(match["label"]) > len("MRI") and not is_first
        if is_loud or not _goes_on(body, match.end(), own_kind):
            yield match.start("label")


def _unlabelled_findings(body: str, own_kind: re.Pattern[str] | None) -> Iterator[int]:
    """From the first sentence that is of another kind, or else from the second paragraph."""
    first = len(body) - len(body.lstrip())
    for gap in (_SENTENCE if own_kind else _PARAGRAPH).finditer(body, first):
        label = _LABEL.match(body, gap.start())
        is_fact = label and LABEL_OF_NO_FINDING.search(label["label"])
        if not is_fact and not _goes_on(body, gap.end(), own_kind):
            yield gap.end()


def _goes_on(body: str, start: int, own_kind: re.Pattern[str] | None) -> bool:
    sentence = body[start : start + 300].lstrip().partition(". ")[0].partition(".\n")[0]
    return bool(own_kind and own_kind.match(sentence))
