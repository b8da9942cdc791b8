"""Matching column names, and proposing which columns hold the text, the id and the label."""

import re
from collections.abc import Iterable, Mapping

from ..errors import UserError
from ..messages import listed_names, quoted

Columns = Mapping[str, list[str]]

_SECTIONS = {"findings", "finding", "impression", "impressions", "conclusion"}
_REPORT = {"text", "report", "narrative", "findings", "impression", "conclusion"}
_TEXT = _REPORT | {"caption", "sentence", "statement", "body", "content", "note", "document"}
_TEXT |= {"abstract", "dictation"}
_OF_TEXT = {"full", "result", "results", "final", "radiology", "rad", "free", "raw", "line"}
_ID = {"id", "accession", "acc", "identifier", "uid", "key", "filename", "file"}
_WEAK_ID = {"number", "no", "nr", "num", "row", "index", "case", "name", "document", "doc", "study"}
_WEAK_ID |= {"order"}
_LABEL = ("label", "class", "category", "diagnosis", "group", "outcome", "modality", "type")
_PERSON = {"patient", "mrn", "subject", "pt", "pat", "person"}
_FACT = {"date", "time", "type", "name", "description", "status", "code", "text"}
_KNOWN = _TEXT | _ID | _WEAK_ID | _PERSON | set(_LABEL)
_KNOWN |= {"description", "date", "exam", "reports", "notes", "line"}
_SAMPLE = 1000


def find_column(names: Iterable[str], wanted: str, kind: str = "column") -> str:
    """The one of `names` that the user means by `wanted`, regardless of case and spaces."""
    names = list(names)
    if wanted in names:
        return wanted
    for name in names:
        if name_key(name) == name_key(wanted):
            return name
    choice = f"Choose from {listed_names(names)}." if names else f"There is no other {kind}."
    raise UserError(f"There is no {kind} named {quoted(wanted)}. {choice}")


def name_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name).casefold()


def is_usual_name(cell: str) -> bool:
    """Whether a cell reads like "Report text" or "patient_id", and so belongs to a header."""
    words = name_words(cell[:60])
    return bool(words) and words <= _KNOWN and not re.search(r"\d|[:.]\s*$", cell[:60])


def may_name_text(cell: str) -> bool:
    words = name_words(cell[:60])
    return bool(words & _TEXT) and words <= _TEXT | _OF_TEXT


def names_an_id(cell: str) -> bool:
    return is_usual_name(cell) and bool(name_words(cell) & (_ID | {"label"}))


def may_name_a_report(name: str) -> bool:
    """Whether a column could hold the id of a report, and not that of a person."""
    words = name_words(name)
    return not words & (_PERSON | _FACT) and bool(
        words & (_ID | _WEAK_ID) or words & {"report", "exam"}
    )


def propose_text(columns: Columns) -> tuple[str, ...]:
    """The wordiest column, favouring usual names; or findings and impression together."""
    named = [name for name in columns if may_name_text(name) and name_words(name) & _REPORT]
    # Even if it is empty, no column of another name stands in for the report.
    if named and not any(any(columns[name]) for name in columns if may_name_text(name)):
        return (named[0],)
    best = max(columns, key=lambda name: _weight(name) * _letters(columns[name]))
    if not name_words(best) & _SECTIONS:
        return (best,)
    return tuple(
        name
        for name in columns
        if name == best
        or ((words := name_words(name)) & _SECTIONS and words <= _SECTIONS | _REPORT | _OF_TEXT)
    )


def holds_prose(values: list[str]) -> bool:
    """Sentences, and not the few names of a category."""
    filled = [value for value in _spread(values) if value]
    words = sum(value.count(" ", 0, 300) + 3 * value.endswith(".") for value in filled)
    return words > 3 * len(filled) and 10 * len(set(filled)) > len(filled)


def _weight(name: str) -> float:
    words = name_words(name)
    if words & (_ID | {"date", "url", "path"}):
        return 0.05
    if may_name_text(name):
        return 1e6 if "text" in words else 20 if words & _REPORT else 6
    return 3 if words & _TEXT and not words & {"exam", "procedure", "order"} else 1


def _letters(values: list[str]) -> float:
    sample = "".join(value[:300] for value in set(_spread(values)))
    return sum(map(str.isalpha, sample)) + any(values)


def propose_id(columns: Columns) -> str | None:
    """A column named like an id. A patient's number is left for grouping, not used as a name."""
    named = [name for name in columns if not name_words(name) & _PERSON and any(columns[name])]
    strong = [name for name in named if name_words(name) & _ID]
    weak = [
        name
        for name in named
        if name_words(name) & _WEAK_ID and name_words(name) <= _KNOWN - {"date"}
    ]
    distinct = (name for name in strong + weak if _are_distinct(_spread(columns[name])))
    return next(distinct, strong[0] if strong else None)


def propose_label(columns: Columns) -> str | None:
    for word in _LABEL:
        for name, values in columns.items():
            if word in name_words(name) and any(values) and len(set(_spread(values))) <= 50:
                return name
    return None


def name_words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


def _spread(values: list[str]) -> list[str]:
    return values[:: len(values) // _SAMPLE + 1]


def _are_distinct(values: list[str]) -> bool:
    return len(set(values)) > 0.9 * len(values)
