"""HL7 v2 results (ORU) and documents (MDM): a report for each order or document.

Fields are split here, as python-hl7 writes any field with an odd escape to the log.
"""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby, islice
from operator import itemgetter

from ...errors import UserError
from ...text.column_headings import column_sections
from ...text.headings import find_headings
from ..contents import Request, Source, Table
from .decoding import open_text
from .exams import Exam, Patient, exam_table
from .hl7_escapes import unescape_hl7
from .page import ANSWER

_CODED = {"CE", "CWE", "CNE", "CF"}
_TEXTS = {"TX", "FT", "ST", ""}
_SUFFIXES = {"IMP": "Impression", "REC": "Recommendation", "ADT": "Addendum", "GDT": "Findings"}
_ABOUT_THE_PATIENT = re.compile(
    r"(?i)\b(?:(?:patient|pt)(?:'s)? (?:name|id|number|address|phone)|mrn|ssn|dob|birth|uid"
    r"|medical record)\b|^name$"
)


@dataclass(frozen=True, repr=False)
class _Segment:
    fields: list[str]
    marks: str

    def repeats(self, number: int) -> list[str]:
        return self.fields[number].split(self.marks[2]) if number < len(self.fields) else [""]

    def components(self, value: str) -> list[str]:
        """At least nine, each without its subcomponents."""
        parts = [part.split(self.marks[4])[0] for part in value.split(self.marks[1])]
        return [self.text(part).strip() for part in parts] + [""] * 9

    def first(self, number: int) -> list[str]:
        return self.components(self.repeats(number)[0])

    def text(self, value: str) -> str:
        return "" if value == '""' else unescape_hl7(value, self.marks)


@dataclass(repr=False)
class _Report:
    patient: Patient
    accession: str = ""
    exam: str = ""
    has_order: bool = False
    segments: list[_Segment] = field(default_factory=list)


def read(source: Source, request: Request) -> Table:
    # Messages that were captured on their way still have the bytes that framed them.
    file, notices = open_text(re.sub(rb"\x0b(?=MSH|[FB]HS)|\x1c(?!\x20)", b"", source.data))
    left_out: set[str] = set()
    exams = []
    for report in _reports(file.read()):
        text = _text(report.segments, request, left_out)
        exams.append(Exam(report.accession, report.exam, text, report.patient))
        request.limits.check_documents(len(exams))
    if not any(exam.text for exam in exams):
        raise UserError("It holds no HL7 result or document with text. Export ORU or MDM messages.")
    table = exam_table(exams, left_out)
    table.notices.extend(notices)
    return table


def _segments(text: str) -> Iterator[_Segment]:
    """A line that is no segment goes on with the one before: some systems leave raw breaks in."""
    text = "\n" + text.lstrip().replace("\r\n", "\n").replace("\r", "\n")
    for message in re.split(r"\n(?=MSH[^\w\s]{5})", text)[1:]:
        marks = message[3:8]
        for line in re.split(rf"\n(?=[A-Z][A-Z\d]{{2}}{re.escape(marks[0])})", message):
            yield _Segment(line.rstrip("\n").split(marks[0]), marks)


def _reports(text: str) -> Iterator[_Report]:
    report = _Report(Patient())
    previous = ""
    for segment in _segments(text):
        kind = segment.fields[0]
        if kind in ("MSH", "PID") or (kind == "OBR" and report.has_order):
            if report.segments or report.has_order:
                yield report
            patient = _patient(segment) if kind == "PID" else report.patient
            report = _Report(Patient() if kind == "MSH" else patient)
        if kind == "OBR":
            _take_order(report, segment)
        elif kind in ("ORC", "TXA") and not report.has_order:
            numbers = (3, 2) if kind == "ORC" else (15, 12)
            report.accession = report.accession or _first_of(segment, numbers)
            if kind == "TXA":
                report.exam = segment.first(2)[1] or segment.first(2)[0]
        elif kind == "OBX" or (kind == "NTE" and previous in ("OBR", "OBX", "TXA")):
            report.segments.append(segment)
        previous = previous if kind in ("NTE", "PRT") else kind
    if report.segments or report.has_order:
        yield report


def _take_order(report: _Report, order: _Segment) -> None:
    """The accession number is the filler's order number, or else in OBR-18, or the placer's."""
    code, name, *_ = order.first(4)
    report.accession = _first_of(order, (3, 18, 2)) or report.accession
    report.exam, report.has_order = name or code, True


def _first_of(segment: _Segment, numbers: tuple[int, ...]) -> str:
    return next(filter(None, (segment.first(number)[0] for number in numbers)), "")


def _patient(segment: _Segment) -> Patient:
    names = [segment.components(name) for number in (5, 9) for name in segment.repeats(number)]
    values = (value for number in (2, 3, 4, 13, 14, 18, 19) for value in segment.repeats(number))
    numbers = [segment.components(value)[0] for value in values]
    return Patient([(n[0], n[1], n[2]) for n in names], numbers, segment.first(7)[0])


def _text(segments: list[_Segment], request: Request, left_out: set[str]) -> str:
    parts: list[tuple[str, str]] = []
    attached = []
    for segment in segments:
        kind, (code, name, *_) = segment.first(2)[0], segment.first(3)
        if segment.fields[0] == "NTE":
            parts.append((parts[-1][0] if parts else "", _lines(segment, 3)))
        elif segment.first(11)[0] in ("D", "W") or _ABOUT_THE_PATIENT.search(name or code):
            left_out.add("deleted results and those that identify the patient or the study")
        elif kind in _TEXTS:
            parts.append((_heading(segment), _lines(segment, 5)))
        elif kind == "ED":
            attached.append(segment)
        elif value := _value(segment, kind):
            parts.append((parts[-1][0] if parts else "", f"{name}: {value}".removeprefix(": ")))
        else:
            left_out.add("links, dates and other results that are not text")
    text = _with_headings(parts)
    # An attachment is usually the same report again, so it is read only in place of a short note.
    texts = [_attachment(segment, request) if len(text) < 100 else "" for segment in attached]
    if not all(texts):
        left_out.add("attachments")
    return "\n\n".join(filter(None, [text, *texts]))


def _lines(segment: _Segment, number: int) -> str:
    values = segment.repeats(number)
    return "\n".join(map(segment.text, values))


def _value(segment: _Segment, kind: str) -> str:
    values = [segment.components(value) for value in segment.repeats(5)]
    if kind in _CODED:
        return ", ".join(filter(None, (parts[1] or parts[8] or parts[0] for parts in values)))
    if kind in ("NM", "SN") and any(map(any, values)):
        return f"{', '.join(map(''.join, values))} {segment.first(6)[0]}".strip()
    return ""


def _heading(segment: _Segment) -> str:
    """What a result calls itself, if that is a section or a question such as "Pneumothorax"."""
    code, name, *_ = segment.first(3)
    suffix = segment.repeats(3)[0].split(segment.marks[1])[0].rpartition(segment.marks[4])[2]
    named = (each for each in (name, code) if each and column_sections(each))
    if heading := next(named, None) or _SUFFIXES.get(suffix):
        return heading
    return name if ANSWER.fullmatch(segment.repeats(5)[0].strip()) else ""


def _with_headings(parts: list[tuple[str, str]]) -> str:
    """Results that are named differently get their names as headings, unless they have some."""
    blocks = [
        (name, "\n".join(text for _, text in group))
        for name, group in groupby(parts, itemgetter(0))
    ]
    lines = []
    for name, text in blocks:
        is_headed = any(
            heading.start < 3 for heading in islice(find_headings(text.strip()[:200]), 1)
        )
        if name and not is_headed and (len(blocks) > 1 or name != "Findings"):
            text = f"{name}: {text}"
        lines.append(text)
    return "\n".join(lines).strip()


def _attachment(segment: _Segment, request: Request) -> str:
    *_, encoding, data = ["", *"".join(segment.repeats(5)).split(segment.marks[1], 4)]
    if encoding.lower() not in ("base64", "hex"):
        return request.embedded(Source("attachment", segment.text(data).encode())) if data else ""
    with suppress(ValueError):
        decode = bytes.fromhex if encoding.lower() == "hex" else base64.b64decode
        return request.embedded(Source("attachment", decode(segment.text(data))))
    return ""
