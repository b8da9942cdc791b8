"""Finding the headings that a report's writer typed, in their usual layouts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .heading_names import COMMONEST, NAME, SIGNED, Section, sections_named


class Heading(NamedTuple):
    start: int
    end: int
    name: str
    sections: frozenset[Section]
    """Two for "Findings and impression"; none for a heading that only ends a section."""
    starts_line: bool


_HEADING = (
    rf"(?P<name>{NAME}|{SIGNED})(?![a-z0-9])(?P<close>[*_\]]{{0,3}})[^\S\n]{{0,20}}"
    r"(?P<mark>:-?[*_]{0,3}|[-–](?=\s)|—|\.?[# ]{0,8}$|\.(?=\s)|)(?:\s{0,3}\n[-=_]{3,} ?$)?"
)
# Trying every name at every word is slow. A heading opens a line, or has a colon, or else opens a
# sentence in capitals or before a dash. Each search starts with one character, for speed.
_OPENS_LINE = re.compile(
    rf"\n[ \t\xa0*_#>\[•-]{{0,40}}+(?:[\divx]{{1,4}}[.)] *)?{_HEADING}", re.MULTILINE
)
_OPENS_SENTENCE = re.compile(
    r"\.[ ,]{0,8}+(?=[A-Z](?:[A-Z]{3}|[a-z]++(?: \w++)? ?(?:[-–—]\s|—|by\b|signed\b)))"
)
_ANYWHERE = re.compile(rf"(?<=[\s.;*_#\[,]){_HEADING}", re.MULTILINE)
_MARKUP = " \t\xa0*_#>[•-"
_LIST_NUMBER = re.compile(r"(?:\d{1,2}|[IVX]{1,4})[.)]")
_RUNS_ON = re.compile(r"\b(?:following|these|the|of|for|no|in|with|critical|acute|and)$", re.I)
_NEW_SENTENCE = re.compile(r"[A-Z][a-z ]|\d")
_SIGNED = re.compile(SIGNED)
_EVERYDAY = re.compile(r"\b(?:report|results?|description|narrative|plan|reasons?)\b(?! for| of)")
"""Headings only when bare: "Report date:" and "Final report" head no findings."""
_PLAIN_LINE = re.compile(r"\n[a-z]")
_LOOK_BACK, _STRETCH = 40, 20_000


def written_headings(text: str) -> Iterator[Heading]:
    text = "\n" + text
    for match in _in_stretches(text):
        start, name = match.start("name"), match["name"]
        is_usual = match["mark"] == ":" and text[start - 1] == "\n" and text[start] < "a"
        if is_usual and name in COMMONEST:
            yield Heading(start - 1, match.end() - 1, name, COMMONEST[name], True)
        elif heading := _heading(text, match):
            yield heading


def _in_stretches(text: str) -> Iterator[re.Match[str]]:
    """The matches of a whole long paste, held at once, would keep the garbage collector busy."""
    lower = _lowered(text)
    start = 0
    while line := _PLAIN_LINE.search(lower, start + _STRETCH):
        yield from _candidates(text, lower, start, line.start())
        start = line.start()
    yield from _candidates(text, lower, start, len(text))


def _lowered(text: str) -> str:
    """A long text goes in parts, because Python sets aside twelve bytes for each character."""
    if len(text) > _STRETCH:
        return "".join(_lowered(text[at : at + _STRETCH]) for at in range(0, len(text), _STRETCH))
    # İ is the one letter whose lower case is longer, which would shift every offset after it.
    return text.replace("İ", "I").lower().replace("\r", " ").replace("：", ":")


def _candidates(text: str, lower: str, start: int, end: int) -> list[re.Match[str]]:
    found = list(_OPENS_LINE.finditer(lower, start, end))
    stops = _OPENS_SENTENCE.finditer(text, start, end)
    others = [_ANYWHERE.match(lower, stop.end()) for stop in stops]
    colons = {match.start("mark") for match in found}
    colon = start
    while (colon := lower.find(":", colon + 1, end)) >= 0:
        if colon not in colons:
            near = _ANYWHERE.finditer(lower, max(start, colon - _LOOK_BACK), colon + len(":***"))
            others += [match for match in near if match.start("mark") == colon]
    if not any(others):
        return found
    apart: list[re.Match[str]] = []
    for match in sorted([*found, *filter(None, others)], key=lambda match: match.start("name")):
        if not apart or match.start("name") >= apart[-1].end():
            apart.append(match)
    return apart


def _heading(text: str, match: re.Match[str]) -> Heading | None:
    start = match.start("name")
    earlier, newline, on_line = text[max(0, start - _LOOK_BACK) : start].rpartition("\n")
    before = on_line.rstrip(_MARKUP)
    starts_line = bool(newline) and (
        not before or bool(_LIST_NUMBER.fullmatch(before.lstrip(_MARKUP)))
    )
    if not _is_heading(text, match, earlier if starts_line else before, starts_line):
        return None
    name = " ".join(match["name"].split())
    start -= len(on_line) - (0 if starts_line else len(before))
    sections = COMMONEST.get(name) or sections_named(name)
    return Heading(start - 1, match.end() - 1, name, sections, starts_line)


def _is_heading(text: str, match: re.Match[str], before: str, starts_line: bool) -> bool:
    """Tell "History:" from "history of cancer" and from "the following findings:"."""
    name, mark = text[match.start("name") : match.end("name")], match["mark"]
    before = before.rstrip(" \t\r,")
    after_stop = not before or before[-1] in ".!?;\n"
    has_colon = mark.startswith(":")
    is_alone = not mark.strip("# ") and text[match.end() : match.end() + 1] in ("", "\n")
    if _EVERYDAY.search(match["name"]) and not re.search("[/&]| and ", match["name"]):
        if " " in name or name.islower():
            return False
        if has_colon:
            return starts_line or (after_stop and name.isupper())
        return starts_line and is_alone and match["name"] != "report"
    if has_colon:
        if after_stop or (starts_line and name[0].isupper()):
            return True
        return (starts_line or name[0].isupper()) and not _RUNS_ON.search(before)
    if _SIGNED.fullmatch(match["name"]):
        return name[0].isupper() and (starts_line or after_stop)
    if match["close"]:
        return starts_line
    if not mark and not is_alone:
        follows = _NEW_SENTENCE.match(text, match.end())
        return name.isupper() and (starts_line or after_stop) and bool(follows)
    if mark.startswith(".") or name.islower():
        return starts_line and after_stop
    return starts_line or (after_stop and mark in ("-", "–", "—"))
