"""What the sections of a report are called. Each name is a regular expression in lower case."""

import re
from enum import StrEnum


class Section(StrEnum):
    INDICATION = "indication"
    TECHNIQUE = "technique"
    COMPARISON = "comparison"
    FINDINGS = "findings"
    IMPRESSION = "impression"


RESULTS = frozenset({Section.FINDINGS, Section.IMPRESSION})

_TEST = r"(?:exam(?:ination)?|study|test|procedure|referral|request|scan|imaging|visit|consult)"
_SPELLINGS = {
    Section.INDICATION: (
        rf"(?:indications?|reasons?)(?: for (?:the |this )?{_TEST})?"
        r"|history(?: of (?:the )?present illness)?|hx|pmhx?|chief complaint|signs and symptoms"
        r"|(?:pre-?operative|admitting|referring|referral|working|provisional) diagnos[ie]s"
        r"|underlying medical condition|clinical(?: (?:information|info|details?|data|question"
        r"|statement|notes?|context|diagnosis|concern))?"
    ),
    Section.TECHNIQUE: (
        r"techniques?|technical (?:details|factors|note)|protocol"
        r"|(?:description of (?:the )?)?procedures?(?: performed| in detail| details)?"
    ),
    Section.COMPARISON: r"comparisons?|priors|prior (?:stud(?:y|ies)|exam(?:ination)?s?|imaging)",
    Section.FINDINGS: r"findings?|observations|report|results?|description|narrative",
    Section.IMPRESSION: (
        r"impressions?|conclusions?|opinion|summary|interpretation|assessment|final diagnos[ie]s"
    ),
}
PREAMBLE = frozenset(Section) - RESULTS
PREAMBLE_WORD = (
    "(?i)indication|reason|history|hx|pmh|complaint|symptoms|diagnos[ie]s|condition|clinical"
    "|techni|protocol|procedure|comparison|prior"
)
"""Each name of those sections holds one of these, so a report with none need not be searched."""
_OF_NO_SECTION = (
    r"exam(?:ination)?|recommendations?|plan|addendum|notification|attestation|signature"
)
_BEFORE = (
    r"clinical|final|overall|relevant|pertinent|brief|patient|past|medical|family|surgical"
    r"|imaging|radiologic(?:al)?|diagnostic|additional|other|incidental|key"
)
_AFTER = r"\(s\)| (?:for )?(?:stud(?:y|ies)|exam(?:ination)?s?|films?|dates?)(?:\(s\))?"
_ANY = "|".join([*_SPELLINGS.values(), _OF_NO_SECTION])
_ONE = rf"(?:(?:{_BEFORE}) ){{0,3}}(?:{_ANY})(?:{_AFTER})?"

SIGNED = r"(?:electronically signed|(?:signed|dictated|reported|transcribed) by)\b"
NAME = rf"{_ONE}(?:(?: ?[/&,+] ?| and ){_ONE}){{0,2}}".replace(" ?", r"\s?").replace(
    " ", r"[^\S\n]{1,3}"
)
"""One name, or a few joined, as in "Findings and impression"."""

_SECTION = re.compile("|".join(rf"\b(?P<{key}>{names})\b" for key, names in _SPELLINGS.items()))
# "Clinical" alone is the indication, but "Clinical impression" is only an impression.
_MERELY_CLINICAL = re.compile(r"clinical (?=find|impr|concl|summ|asse|exam)")


def sections_named(name: str) -> frozenset[Section]:
    """Two for "findings and impression"; none for a heading that only ends a section."""
    found = _SECTION.finditer(_MERELY_CLINICAL.sub("", name))
    return frozenset(Section(str(match.lastgroup)) for match in found)


COMMONEST = {
    name: sections_named(name)
    for name in (*map(str, Section), "history", "clinical history", "conclusion", "exam")
}
