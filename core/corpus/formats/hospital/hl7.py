"""HL7 v2 results (ORU) and documents (MDM): a report for each order or document."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ....errors import UserError
from ...contents import Request, Source, Table
from ..decoding import open_text
from .exams import Exam, Patient, exam_table
from .hl7_results import report_text
from .hl7_segments import Segment, segments_of

_NAMED_BY = {"OBR": ((3, 18, 2), 4), "ORC": ((3, 2), None), "TXA": ((15, 12), 2)}
"""The fields that may hold the accession number, likeliest first, and the exam's field."""


@dataclass(repr=False)
class _Report:
    patient: Patient
    accession: str = ""
    exam: str = ""
    has_order: bool = False
    segments: list[Segment] = field(default_factory=list)


def read(source: Source, request: Request) -> Table:
    # Messages that were captured on their way still have the bytes that framed them.
    file, notices = open_text(re.sub(rb"\x0b(?=MSH|[FB]HS)|\x1c(?!\x20)", b"", source.data))
    left_out: set[str] = set()
    exams = []
    for report in _reports(file.read()):
        text = report_text(report.segments, request, left_out)
        exams.append(Exam(report.accession, report.exam, text, report.patient))
        request.limits.check_documents(len(exams))
    if not any(exam.text for exam in exams):
        raise UserError("It holds no HL7 result or document with text. Export ORU or MDM messages.")
    table = exam_table(exams, left_out)
    table.notices.extend(notices)
    return table


def _reports(text: str) -> Iterator[_Report]:
    report = _Report(Patient())
    previous = ""
    for segment in segments_of(text):
        kind = segment.kind
        if kind in ("MSH", "PID") or (kind == "OBR" and report.has_order):
            if report.segments or report.has_order:
                yield report
            patient = _patient(segment) if kind == "PID" else report.patient
            report = _Report(Patient() if kind == "MSH" else patient)
        if kind == "OBR" or (kind in _NAMED_BY and not report.has_order):
            _take_names(report, segment)
        elif kind == "OBX" or (kind == "NTE" and previous in ("OBR", "OBX", "TXA")):
            report.segments.append(segment)
        previous = previous if kind in ("NTE", "PRT") else kind
    if report.segments or report.has_order:
        yield report


def _take_names(report: _Report, segment: Segment) -> None:
    numbers, exam = _NAMED_BY[segment.kind]
    accession = next(filter(None, (segment.first(number)[0] for number in numbers)), "")
    report.has_order = segment.kind == "OBR"
    report.accession = (report.has_order and accession) or report.accession or accession
    if exam:
        code, name, *_ = segment.first(exam)
        report.exam = name or code


def _patient(segment: Segment) -> Patient:
    names = [segment.components(name) for number in (5, 9) for name in segment.repeats(number)]
    values = (value for number in (2, 3, 4, 13, 14, 18, 19) for value in segment.repeats(number))
    numbers = [segment.components(value)[0] for value in values]
    return Patient([(n[0], n[1], n[2]) for n in names], numbers, segment.first(7)[0])
