"""Matching column names, and proposing which columns hold the text, the id and the label."""

import re
from collections.abc import Iterable, Mapping

from ..errors import UserError
from ..messages import listed_names, quoted

Columns = Mapping[str, list[str]]

_TEXT = {"text", "report", "caption", "sentence", "statement", "body", "content", "narrative"}
_TEXT |= {"note", "document", "abstract", "findings", "impression", "conclusion"}
_SECTIONS = {"findings", "finding", "impression", "impressions", "conclusion"}
_ID = {"id", "accession", "acc", "identifier", "uid", "key", "filename", "file"}
_WEAK_ID = {"number", "no", "nr", "num", "row", "index", "case", "name", "document", "doc", "study"}
_LABEL = ("label", "class", "category", "diagnosis", "group", "outcome", "modality", "type")
_PERSON = {"patient", "mrn", "subject", "pt"}
_KNOWN = (
    _TEXT
    | _ID
    | _WEAK_ID
    | _PERSON
    | set(_LABEL)
    | {"description", "date", "exam", "reports", "notes"}
)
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
    words = _words(cell[:60])
    return bool(words) and words <= _KNOWN and not re.search(r"\d|[:.]\s*$", cell[:60])


def propose_text(columns: Columns) -> tuple[str, ...]:
    """The wordiest column, favouring usual names; or findings and impression together."""

    def score(name: str) -> float:
        values = _spread(columns[name])
        letters = sum(len(re.findall(r"[^\W\d_]", value[:300])) for value in set(values))
        words = _words(name)
        if words & (_ID | {"date", "url", "path"}):
            return letters / 20
        if "text" in words and words <= _KNOWN:  # even if empty: no other column stands in for it
            return 1e12 + letters
        return letters * (20 if words and words <= _TEXT else 3 if words & _TEXT else 1) + any(
            values
        )

    best = max(columns, key=score)
    if _words(best) & _SECTIONS:
        return tuple(
            name
            for name in columns
            if name == best
            or (_words(name) & _SECTIONS and _words(name) <= _SECTIONS | {"text", "report"})
        )
    return (best,)


def propose_id(columns: Columns) -> str | None:
    """A column named like an id. A patient's number is left for grouping, not used as a name."""
    named = [name for name in columns if not _words(name) & _PERSON and any(columns[name])]
    strong = [name for name in named if _words(name) & _ID]
    weak = [name for name in named if _words(name) & _WEAK_ID and _words(name) <= _KNOWN - {"date"}]
    distinct = (name for name in strong + weak if _are_distinct(_spread(columns[name])))
    return next(distinct, strong[0] if strong else None)


def propose_label(columns: Columns) -> str | None:
    for word in _LABEL:
        for name, values in columns.items():
            if word in _words(name) and any(values) and len(set(_spread(values))) <= 50:
                return name
    return None


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


def _spread(values: list[str]) -> list[str]:
    return values[:: len(values) // _SAMPLE + 1]


def _are_distinct(values: list[str]) -> bool:
    return len(set(values)) > 0.9 * len(values)
