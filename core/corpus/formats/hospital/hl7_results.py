"""The text of one HL7 report, from its results (OBX) and notes (NTE)."""

import base64
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from ....text.sections.column_headings import column_sections
from ....text.sections.headings import find_headings
from ...contents import Request, Source
from ..page import ANSWER
from .hl7_segments import Segment

_CODED = {"CE", "CWE", "CNE", "CF"}
_TEXTS = {"TX", "FT", "ST", ""}
_SUFFIXES = {"IMP": "Impression", "REC": "Recommendation", "ADT": "Addendum", "GDT": "Findings"}
_ABOUT_THE_PATIENT = re.compile(
    r"(?i)\b(?:(?:patient|pt)(?:'s)? (?:name|id|number|address|phone)|mrn|ssn|dob|birth|uid"
    r"|medical record)\b|^name$"
)
_SHORT_NOTE = 100

Part = tuple[str, str]
"""A heading, if any, and text under it."""


def report_text(segments: list[Segment], request: Request, left_out: set[str]) -> str:
    parts: list[Part] = []
    attached = []
    # The lines of a report are results of one kind and name, which are looked at once.
    for _, group in groupby(segments, lambda segment: (segment.kind, *segment.fields[2:4])):
        alike = list(group)
        heading = parts[-1][0] if parts else ""
        if alike[0].kind == "NTE":
            parts += [(heading, note.lines(3)) for note in alike]
        elif alike[0].field(2) == "ED":
            attached += alike
        else:
            parts += _results(alike, heading, left_out)
    text = _with_headings(parts)
    # An attachment is usually the same report again, so it is read only beside a short note.
    texts = [_attachment(each, request) if len(text) < _SHORT_NOTE else "" for each in attached]
    if not all(texts):
        left_out.add("attachments")
    return "\n\n".join(filter(None, [text, *texts]))


def _results(alike: list[Segment], heading: str, left_out: set[str]) -> Iterable[Part]:
    kind, (code, name, *_) = alike[0].field(2), alike[0].first(3)
    if _ABOUT_THE_PATIENT.search(name or code):
        left_out.add("results that identify the patient or the study")
        return []
    kept = [segment for segment in alike if segment.field(11) not in ("D", "W")]
    if len(kept) < len(alike):
        left_out.add("results marked as deleted or wrong")
    if kind in _TEXTS:
        text = "\n".join(segment.lines(5) for segment in kept)
        return [(_section(alike[0]) or (name if ANSWER.fullmatch(text) else ""), text)] * bool(kept)
    values = [_value(segment, kind) for segment in kept]
    if not all(values):
        left_out.add("results that are links, dates or the like")
    return [(heading, f"{name}: {value}".removeprefix(": ")) for value in values if value]


def _value(segment: Segment, kind: str) -> str:
    values = [segment.components(value) for value in segment.repeats(5)]
    if kind in _CODED:
        return ", ".join(filter(None, (parts[1] or parts[8] or parts[0] for parts in values)))
    if kind in ("NM", "SN") and any(map(any, values)):
        return f"{', '.join(map(''.join, values))} {segment.first(6)[0]}".strip()
    return ""


def _section(segment: Segment) -> str:
    """As a result is named, or as its code ends: 71046&IMP."""
    code, name, *_ = segment.first(3)
    suffix = segment.field(3).split(segment.marks[1])[0].rpartition(segment.marks[4])[2]
    named = (each for each in (name, code) if each and column_sections(each))
    return next(named, None) or _SUFFIXES.get(suffix, "")


def _with_headings(parts: list[Part]) -> str:
    """A result's name is its heading, unless it starts with one or is the whole report."""
    is_whole = {name for name, _ in parts} == {"Findings"}
    blocks = []
    for name, group in groupby(parts, itemgetter(0)):
        text = "\n".join(text for _, text in group)
        if name and not is_whole:
            first = next(find_headings(text.lstrip()[:200]), None)
            text = text if first and first.start == 0 else f"{name}: {text}"
        blocks.append(text)
    return "\n".join(blocks).strip()


def _attachment(segment: Segment, request: Request) -> str:
    *_, encoding, data = ["", *segment.field(5).split(segment.marks[1], 4)]
    if encoding.lower() not in ("base64", "hex"):
        return request.embedded(Source("attachment", segment.text(data).encode())) if data else ""
    with suppress(ValueError):
        decode = bytes.fromhex if encoding.lower() == "hex" else base64.b64decode
        return request.embedded(Source("attachment", decode(segment.text(data))))
    return ""
