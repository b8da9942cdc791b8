"""Reports from HL7 and DICOM as a table of accession number, exam and text, and nothing else."""

import calendar
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ....messages import counted
from ...contents import Table
from ..page import left_out_notice
from .bare_names import without_bare_names

_REMOVED = "___"
_SHORTEST_NUMBER = 4
_DATE = re.compile(r"\d{4}(?:0[1-9]|1[0-2])\d\d")


@dataclass(frozen=True, repr=False)
class Patient:
    names: Sequence[tuple[str, str, str]] = ()
    """Family, given and middle name."""
    numbers: Sequence[str] = ()
    birth_date: str = ""
    """As YYYYMMDD."""

    def removed_from(self, text: str) -> str:
        parts = [part for name in self.names for part in name]
        return without_bare_names(self._without_identifiers(text), parts, _REMOVED)

    def _without_identifiers(self, text: str) -> str:
        lowered = text.lower()
        patterns = [_name(*name) for name in self.names if name[0] and name[0].lower() in lowered]
        patterns = [rf"(?<![^\W_])(?:{name})(?![^\W_])" for name in patterns]
        exact = [*self.numbers, *(number.lstrip("0") for number in self.numbers), *self._dates()]
        # A number may touch its label: MRN5550123.
        patterns += [
            rf"(?<!\d){re.escape(each)}(?![^\W_])" for each in exact if _is_number_in(each, lowered)
        ]
        if not patterns:
            return text
        identifiers = re.compile("|".join(patterns), re.IGNORECASE)
        re.purge()  # or the patient's name stays in the whole process's cache of patterns
        return identifiers.sub(_REMOVED, text)

    def _dates(self) -> list[str]:
        if not _DATE.match(date := self.birth_date):
            return []
        year, month, day = date[:4], date[4:6], date[6:8]
        orders = ((year, month, day), (month, day, year), (day, month, year))
        dates = [
            gap.join(part.lstrip(zero) for part in order)
            for order in orders
            for gap in ("/", "-", ".", "")
            for zero in ("", "0" * bool(gap))
        ]
        for number in (day, day.lstrip("0")):
            dates += [f"{each}/{number}/{year[2:]}" for each in (month, month.lstrip("0"))]
            for name in (calendar.month_name[int(month)], calendar.month_abbr[int(month)]):
                dates += [f"{name} {number}, {year}"]
                dates += [gap.join((number, name, year)) for gap in " -"]
        return dates


@dataclass(frozen=True, repr=False)
class Exam:
    accession: str
    name: str
    text: str
    patient: Patient


def exam_table(exams: Sequence[Exam], left_out: Collection[str]) -> Table:
    texts = [exam.patient.removed_from(exam.text) for exam in exams]
    notices = [
        "Took each report's text, accession number and exam, and none of the patient fields."
    ]
    if changed := sum(text != exam.text for text, exam in zip(texts, exams, strict=True)):
        reports = counted(changed, "report")
        notices.append(
            f"Put {_REMOVED} for the patient's name or numbers in the text of {reports}."
        )
    notices += left_out_notice(left_out)
    columns = {
        "accession": [exam.accession for exam in exams],
        "exam": [exam.name for exam in exams],
        "text": texts,
    }
    return Table(columns, range(1, len(exams) + 1), notices=notices)


def _is_number_in(number: str, text: str) -> bool:
    return len(number) >= _SHORTEST_NUMBER and not number.isalpha() and number.lower() in text


def _name(family: str, given: str, middle: str) -> str:
    family, given = re.escape(family), re.escape(given)
    title = r"(?:(?:(?:mr|mrs|ms|miss|mx)\.? |(?<=name: )|(?<=patient: ))(?-i:(?![a-z])))"
    if not given:
        return title + family
    first = rf"{given}(?:[ ^]+(?:{re.escape(middle) or '(?!)'}|(?-i:[A-Z])\b\.?))?"
    return rf"{family}[,^ ]+{first}|{title}?{first} +{family}|{title}{family}"
