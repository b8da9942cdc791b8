"""JSON and JSON Lines. Numbers stay as they were written."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from ...errors import UserError
from ...limits import Limits
from ..columns import is_usual_name
from ..contents import Request, Source, Table
from ..tabular.tables import table_from_records
from .decoding import open_text

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_MARK = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{},]++)*+([\[\]{},]|\Z)', re.DOTALL)
_VALUE_BYTES = 64
_LEAST_BYTES = 16
"""What each comma and bracket counts towards the size limit."""
_NEXT_VALUE = re.compile(r"\S")


def read(source: Source, request: Request) -> Table:
    limits = request.limits
    _check_cost(source.data, limits)
    file, notices = open_text(source.data)
    try:
        values = list(islice(_values(file.read()), limits.documents + 1))
        records = _records(values[0]) if len(values) == 1 else values
        limits.check_documents(len(records))
        rows = (_cells(each if isinstance(each, dict) else {"text": each}) for each in records)
        return replace(table_from_records(rows, len(records), limits), notices=notices)
    except json.JSONDecodeError as error:
        raise UserError(
            f"The JSON breaks at line {error.lineno:,}, column {error.colno:,}. "
            "Mend it there, or export the file again."
        ) from None
    except RecursionError:
        raise UserError("The JSON is nested too deeply. Give a list of records.") from None


def _check_cost(data: bytes, limits: Limits) -> None:
    """Parsed, a short value takes twenty times its size. So a file of many is walked first."""
    if _VALUE_BYTES * sum(map(data.count, b",[{")) <= limits.bytes:
        return
    lengths = [0]
    for count, mark in enumerate(_MARK.finditer(data)):
        if mark[1] == b",":
            lengths[-1] += 1
            limits.check_documents(lengths[-1])
        elif mark[1] in (b"[", b"{"):
            lengths.append(1)
        elif len(lengths) > 1:
            lengths.pop()
        limits.check_size(_LEAST_BYTES * count)


def _values(text: str) -> Iterator[Any]:
    """One value for JSON, one a line for JSON Lines."""
    position = 0
    while found := _NEXT_VALUE.search(text, position):
        value, position = _DECODER.raw_decode(text, found.start())
        yield value


def _records(value: Any) -> list[Any]:
    """The list of documents, in each of the shapes that programs write it."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        names = [str(name) for name in value["columns"]]
        return [dict(zip(names, _records(row), strict=False)) for row in value["data"]]
    lists = [part for part in value.values() if isinstance(part, list) and part]
    if not any(isinstance(part[0], dict) for part in lists):
        if len(lists) == len(value) and len({len(part) for part in lists}) == 1:  # a list a column
            return [dict(zip(value, row, strict=True)) for row in zip(*lists, strict=True)]
        if lists and _is_one_document(value, lists):
            return [value]
    if lists:
        return [record for part in _document_lists(lists) for record in part]
    return _keyed_records(value)


def _is_one_document(value: dict[str, Any], lists: list[list[Any]]) -> bool:
    """A document with a list of tags, rather than a list of documents with a title."""
    texts = [part for name, part in value.items() if is_usual_name(name) and isinstance(part, str)]
    return max(map(len, texts), default=0) > max(len(_text(part)) for part in lists)


def _document_lists(lists: list[list[Any]]) -> list[list[Any]]:
    """The longest list, and any others of the same records, such as "train" and "test"."""
    main = max(lists, key=lambda part: (isinstance(part[0], dict), len(part)))
    if not isinstance(main[0], dict):
        return [main]
    return [part for part in lists if isinstance(part[0], dict) and set(part[0]) == set(main[0])]


def _keyed_records(value: dict[str, Any]) -> list[Any]:
    parts = list(value.values())
    if len(parts) == 1 and isinstance(parts[0], dict) and not _is_flat(parts[0]):
        return _records(parts[0])
    if not any(map(is_usual_name, value)):  # {"r1": "No effusion.", "r2": ...}
        return [
            {"id": key} | (part if isinstance(part, dict) else {"text": part})
            for key, part in value.items()
        ]
    if all(isinstance(part, dict) and part.keys() == parts[0].keys() for part in parts):
        return [{name: part[key] for name, part in value.items()} for key in parts[0]]  # pandas
    return [value]


def _is_flat(record: dict[str, Any]) -> bool:
    return not any(isinstance(part, dict | list) for part in record.values())


def _cells(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from _cells(value, f"{prefix}{name}.")
        else:
            yield _text(prefix + name), _text(value)


def _text(value: Any) -> str:
    if isinstance(value, str):
        # JSON can spell half of an emoji, which nothing downstream could encode.
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, list | dict):
        return "\n".join(map(_text, value.values() if isinstance(value, dict) else value))
    return "" if value is None else json.dumps(value)
