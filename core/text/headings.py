"""Finding the section headings of a report, under their usual spellings and layouts."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple


class Section(StrEnum):
    INDICATION = "indication"
    TECHNIQUE = "technique"
    COMPARISON = "comparison"
    FINDINGS = "findings"
    IMPRESSION = "impression"


class Heading(NamedTuple):
    start: int
    end: int
    name: str
    sections: frozenset[Section]
    """Two for "Findings and impression"; none for a heading that only ends a section."""
    starts_line: bool


_SPELLINGS = {
    Section.INDICATION: (
        r"indications?|history(?: of present illness)?|hx|reasons? for (?:the |this )?"
        r"(?:exam(?:ination)?|study|referral|request|scan|imaging)|chief complaint"
        r"|clinical(?: (?:information|info|details?|data|question|statement|notes?|context"
        r"|diagnosis))?"
    ),
    Section.TECHNIQUE: r"techniques?|technical (?:details|factors|note)|protocol|procedure",
    Section.COMPARISON: r"comparisons?|priors|prior (?:stud(?:y|ies)|exam(?:ination)?s?|imaging)",
    Section.FINDINGS: r"findings?|observations|report|results?",
    Section.IMPRESSION: r"impressions?|conclusions?|opinion|summary|interpretation|assessment",
}
_OTHER = r"exam(?:ination)?|recommendations?|addendum|notification|attestation|signature"
_SIGNED = r"(?:electronically signed|(?:signed|dictated|reported|transcribed) by)\b"
_BEFORE = (
    r"clinical|final|overall|relevant|pertinent|brief|patient|past|medical|family|surgical"
    r"|imaging|radiologic(?:al)?|diagnostic|additional|other|incidental|key"
)
_AFTER = r"\(s\)| (?:for )?(?:stud(?:y|ies)|exam(?:ination)?s?|films?|dates?)(?:\(s\))?"
_ONE = rf"(?:(?:{_BEFORE}) ){{0,3}}(?:{'|'.join(_SPELLINGS.values())}|{_OTHER})(?:{_AFTER})?"
_NAME = rf"{_ONE}(?:(?: ?[/&,+] ?| and ){_ONE}){{0,2}}".replace(" ?", r"\s?").replace(
    " ", r"[^\S\n]{1,3}"
)
# It starts with a character class and runs on lower-cased text, which lets `re` skip ahead.
_CANDIDATE = re.compile(
    rf"[\s.;*_#\[](?P<name>{_NAME}|{_SIGNED})(?![a-z0-9])"
    r"(?P<close>[*_\]]{0,3})[^\S\n]{0,20}"
    r"(?P<mark>[:：]-?[*_]{0,3}|[-–](?=\s)|—|\.?[#\r ]{0,8}$|\.(?=\s)|)(?:\s{0,3}\n[-=_]{3,}\r?$)?",
    re.MULTILINE,
)
_PATTERNS = {section: re.compile(rf"\b(?:{names})\b") for section, names in _SPELLINGS.items()}
_MARKUP = " \t\xa0*_#>[•-"
_LIST_NUMBER = re.compile(r"(?:\d{1,2}|[IVX]{1,4})[.)]")
_RUNS_ON = re.compile(r"\b(?:following|these|the|of|for|no|in|with|critical|acute|and)$", re.I)
_NEW_SENTENCE = re.compile(r"[A-Z][a-z ]|\d")
_EVERYDAY = re.compile(r"report\b|results?\b")
"""Headings only when bare: "Report date:" and "Final report" head no findings."""
_LOOK_BACK = 40


def find_headings(text: str) -> Iterator[Heading]:
    text = "\n" + text
    # İ is the one letter whose lower case is longer, which would shift every offset after it.
    for match in _CANDIDATE.finditer(text.replace("İ", "I").lower().replace("\r", " ")):
        start = match.start("name")
        earlier, newline, on_line = text[max(0, start - _LOOK_BACK) : start].rpartition("\n")
        before = on_line.rstrip(_MARKUP)
        starts_line = bool(newline) and (
            not before or bool(_LIST_NUMBER.fullmatch(before.lstrip(_MARKUP)))
        )
        if _is_heading(text, match, earlier if starts_line else before, starts_line):
            name = " ".join(match["name"].split())
            start -= len(on_line) - (0 if starts_line else len(before))
            sections = _COMMONEST.get(name) or _sections(name)
            yield Heading(start - 1, match.end() - 1, name, sections, starts_line)


def _is_heading(text: str, match: re.Match[str], before: str, starts_line: bool) -> bool:
    """Tell "History:" from "history of cancer" and from "the following findings:"."""
    name, mark = text[match.start("name") : match.end("name")], match["mark"]
    before = before.rstrip(" \t\r")
    after_stop = not before or before[-1] in ".!?;\n"
    if _EVERYDAY.search(match["name"]):
        return starts_line and mark.startswith(":") and bool(_EVERYDAY.fullmatch(match["name"]))
    if mark.startswith((":", "：")):
        if after_stop or (starts_line and name[0].isupper()):
            return True
        return (starts_line or name[0].isupper()) and not _RUNS_ON.search(before)
    if re.fullmatch(_SIGNED, match["name"]):
        return name[0].isupper() and (starts_line or after_stop)
    if match["close"]:
        return starts_line
    if not mark and text[match.end() : match.end() + 1] not in ("", "\n"):
        follows = _NEW_SENTENCE.match(text, match.end())
        return name.isupper() and (starts_line or after_stop) and bool(follows)
    if mark.startswith(".") or name.islower():
        return starts_line and after_stop
    return starts_line or (after_stop and mark in ("-", "–", "—"))


def _sections(name: str) -> frozenset[Section]:
    # "Clinical" alone is the indication, but "Clinical impression" is only an impression.
    name = re.sub(r"clinical (?=find|impr|conc|summ|asse|exam)", "", name)
    return frozenset(section for section, pattern in _PATTERNS.items() if pattern.search(name))


_COMMONEST = {name: _sections(name) for name in (*Section, "history", "clinical history")}
