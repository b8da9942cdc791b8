"""CSV and its relatives. Every cell stays the string that was written."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TextIO

from ...errors import UserError
from ..columns import is_usual_name, may_name_text, names_an_id
from ..contents import Request, Source, Table
from ..tabular.headers import (
    HEAD_ROWS,
    Row,
    find_header,
    has_headings_down_the_side,
    looks_like_header,
)
from ..tabular.tables import table_from_rows
from .decoding import open_text

_SEPARATORS = "\t,;|^"
_ONE_COLUMN = "\x1f"  # a separator that no text holds
_SAMPLE = 300_000
_HEADING = re.compile(r"(?i) *(?:findings?|impression): *")

csv.field_size_limit(2**31 - 1)  # the size limit applies instead


class _BadQuote(UserError):
    pass


def read(source: Source, request: Request) -> Table:
    file, notices = open_text(source.data)
    return read_delimited(file, request, notices)


def read_delimited(file: TextIO, request: Request, notices: list[str]) -> Table:
    table = _table(file, request)
    table.notices.extend(notices)
    return table


def _table(file: TextIO, request: Request) -> Table:
    sample, header = _sample(file), request.header
    separator = max(_SEPARATORS + _ONE_COLUMN, key=lambda each: _fit(sample, each, header))
    try:
        return table_from_rows(_rows(file, separator, quoted=True), request)
    except _BadQuote:
        # Databases write tab- and bar-separated files in which a quote is only a character.
        if separator in "\t|":
            with suppress(UserError):
                file.seek(0)
                if len({line.count(separator) for line in file if line.strip()}) == 1:
                    return table_from_rows(_rows(file, separator, quoted=False), request)
        raise


def has_column_names(file: TextIO) -> bool:
    """Whether a .txt file is a table, as Excel's "Text" and "Unicode Text" are."""
    sample = _sample(file)
    return any(
        not _only_in_prose(sample, separator)
        and _fit(sample, separator, None) > 1.8
        and _lists_documents(_head(sample, separator))
        for separator in _SEPARATORS
        if separator in sample
    )


def _lists_documents(rows: list[Row]) -> bool:
    """Not so a checklist of "Effusion⇥No", or a report with its headings down the side."""
    names, *below = rows[find_header(rows) :]
    is_named = any(map(may_name_text, names)) or any(map(names_an_id, names))
    return bool(below) and is_named and not has_headings_down_the_side(below)


def _head(sample: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
    return list(islice((row for row in reader if any(map(str.strip, row))), HEAD_ROWS))


def _sample(file: TextIO) -> str:
    file.seek(0)
    return file.read(_SAMPLE)


def _rows(file: TextIO, separator: str, *, quoted: bool) -> Iterator[Row]:
    # In `1, "text"` the quotes count only if the space before them is skipped.
    sample = _sample(file)
    padded = f"{separator} " in sample.partition("\n")[0] and f'{separator}"' not in sample
    file.seek(0)
    reader = csv.reader(
        file,
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=padded,
        strict=True,
    )
    line = 0
    try:
        for row in reader:
            line = reader.line_num
            yield row
    except csv.Error:
        raise _BadQuote(
            f"A quote in the row at line {line + 1:,} is not closed properly. The file may be cut "
            'short; otherwise write each quote inside a quoted cell twice ("").'
        ) from None


def _fit(sample: str, separator: str, header: bool | None) -> float:
    """How well a separator explains the first rows: 1 if they are even, 2 with usual names."""
    if separator == _ONE_COLUMN:
        return 0.55  # a real separator must explain more than half of the rows
    rows = _head(sample, separator)
    if not rows:
        return 0
    top = find_header(rows)
    names = rows[top]
    if len(names) < 2:
        return 0
    named, in_prose = any(map(is_usual_name, names)), _only_in_prose(sample, separator)
    if len(rows[0]) == 1 and is_usual_name(rows[0][0]) and (in_prose or not named):
        return 0  # the first row names the only column, and is no title
    even = sum(len(row) == len(names) for row in rows[top:]) / len(rows[top:])
    is_header = looks_like_header(names, rows[top + 1 :])
    if header is not False and is_header and named:
        return 1 + even - top / 1000
    # FINDINGS:,No mass.,IMPRESSION:,Normal. is one report whose line breaks were saved as commas.
    if 2 * sum(any(map(_HEADING.fullmatch, row)) for row in rows) > len(rows):
        return 0
    titled = top > 0 and separator != "\t" and not is_header
    return 0 if titled or in_prose else even - top / 1000


def _only_in_prose(sample: str, separator: str) -> bool:
    """In prose a space follows each comma and semicolon, except in numbers such as 1,000.

    A caret is a power, unless a header shows otherwise.
    """
    between_cells = rf"(?<!\d){separator}\S|{separator}(?!\s|\d{{3}}\b)"
    return separator == "^" or (separator in ",;" and not re.search(between_cells, sample))
