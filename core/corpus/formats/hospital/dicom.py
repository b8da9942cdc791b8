"""DICOM Structured Reports, and reports that DICOM wraps as a PDF."""

import logging
import re
import warnings
import zlib
from collections.abc import Iterator
from io import BytesIO

import pydicom
from pydicom import Dataset

from ....errors import UserError
from ....limits import Limits
from ....text.sections.column_headings import column_sections
from ...columns import name_words
from ...contents import Request, Source, Table
from .exams import Exam, Patient, exam_table

# pydicom quotes any value that it finds odd, and a value may be a patient's name.
logging.getLogger("pydicom").disabled = True
warnings.filterwarnings("ignore", module=r"pydicom\b")

_CONTEXT = ("HAS OBS CONTEXT", "HAS ACQ CONTEXT")
_NOT_THE_REPORT = re.compile(
    r"(?i)^(?:language|country|procedure reported|equivalent meaning)"
    r"|\b(?:patient|subject|person|observer)(?:'s)? (?:name|id|birth)"
)
_UNFINISHED = re.compile(r"\b(?:of|an?|the|is|are|in|at|to|with|and|no|measur\w+)$", re.IGNORECASE)
_ITEM_BYTES = 100
"""The least that an item counts towards the size limit. In memory it takes ten times that."""


def read(source: Source, request: Request) -> Table:
    _check_cost(source.data, request.limits)
    file = pydicom.dcmread(BytesIO(source.data), stop_before_pixels=True, force=True)
    left_out: set[str] = set()
    if "ContentSequence" in file:
        _check_whole(file)
        text = "\n".join(_lines(file, "", left_out))
    elif "EncapsulatedDocument" in file:
        text = request.embedded(Source("report", file.EncapsulatedDocument))
    elif "SOPClassUID" in file:
        raise UserError("This DICOM file holds no report. Export the Structured Report (SR).")
    else:
        raise UserError("This is not a DICOM file, despite its name. Export it again.")
    name = pydicom.valuerep.PersonName(file.get("PatientName") or "")
    others = [each.get("PatientID") for each in file.get("OtherPatientIDsSequence", [])]
    numbers = [
        str(each) for each in (file.get("PatientID"), file.get("OtherPatientIDs"), *others) if each
    ]
    patient = Patient(
        [(name.family_name, name.given_name, name.middle_name)],
        numbers,
        str(file.get("PatientBirthDate") or ""),
    )
    exam = (
        file.get("StudyDescription")
        or _meaning(file, "ProcedureCodeSequence")
        or _meaning(file, "ConceptNameCodeSequence")
    )
    accession = str(file.get("AccessionNumber") or "")
    return exam_table([Exam(accession, str(exam), text, patient)], left_out)


def _check_cost(data: bytes, limits: Limits) -> None:
    if pydicom.uid.DeflatedExplicitVRLittleEndian.encode() in data[:1000]:
        start = 144 + int.from_bytes(data[140:144], "little")
        data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data[start:], limits.bytes + 1)
    limits.check_size(max(len(data), _ITEM_BYTES * data.count(b"\xfe\xff\x00\xe0")))


def _check_whole(file: Dataset) -> None:
    """pydicom reads a sequence that is cut short as far as it goes."""
    raw = file.get_item("ContentSequence")
    if isinstance(raw, pydicom.dataelem.RawDataElement) and len(raw.value or b"") < raw.length:
        raise UserError("The file is cut short. Export it again.")


def _lines(parent: Dataset, heading: str, left_out: set[str]) -> Iterator[str]:
    """In a continuous container, "A mass of", "3 cm" and "was seen" are one sentence."""
    is_continuous = parent.get("ContinuityOfContent") == "CONTINUOUS"
    sentence: list[str] = []
    details: list[str] = []
    for item in _reported(parent, left_out):
        name, kind = _meaning(item, "ConceptNameCodeSequence"), item.get("ValueType")
        value = _value(item)
        if not (sentence and value and is_continuous and _goes_on(sentence[-1], value)):
            yield from filter(None, [" ".join(sentence), *details])
            sentence, details = [], []
        below = list(_lines(item, name if kind == "CONTAINER" else heading, left_out))
        if value:
            sentence.append(value if sentence else _labelled(name, value, heading))
        elif kind != "CONTAINER":
            left_out.add("references to images and other items that are not text")
        elif name and below:
            details.append(f"{name}:")
        details += below
    yield from filter(None, [" ".join(sentence), *details])


def _reported(parent: Dataset, left_out: set[str]) -> Iterator[Dataset]:
    for item in parent.get("ContentSequence", []):
        name = _meaning(item, "ConceptNameCodeSequence")
        if item.get("RelationshipType") in _CONTEXT or _NOT_THE_REPORT.search(name):
            left_out.add("who made the report and how")
        else:
            yield item


def _goes_on(before: str, value: str) -> bool:
    return bool(_UNFINISHED.search(before[-20:])) or (value[0].islower() and before[-1] != ".")


def _labelled(name: str, value: str, heading: str) -> str:
    """Under "Findings", "Finding" is not said again. "Report text" is never said."""
    sections = column_sections(name)
    if sections:
        return value if sections == column_sections(heading) else f"{name}: {value}"
    return value if not name or name_words(name) & {"text", "report"} else f"{name}: {value}"


def _value(item: Dataset) -> str:
    if measured := item.get("MeasuredValueSequence"):
        units = measured[0].get("MeasurementUnitsCodeSequence") or [Dataset()]
        unit = str(units[0].get("CodeValue") or "")
        number = measured[0].get("NumericValue")
        return "" if number is None else f"{number} {unit if unit != '1' else ''}".strip()
    text = str(item.get("TextValue") or "") or _meaning(item, "ConceptCodeSequence")
    return re.sub(r"\r\n?", "\n", text).strip()


def _meaning(item: Dataset, sequence: str) -> str:
    codes = item.get(sequence)
    return str(codes[0].get("CodeMeaning") or "") if codes else ""
