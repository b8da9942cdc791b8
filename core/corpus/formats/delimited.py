"""CSV and its relatives. Every cell stays the string that was written."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TextIO

from ...errors import UserError
from ...limits import Limits
from ..columns import is_usual_name
from ..tables import HEAD_ROWS, Row, Table, find_header, looks_like_header, table_from_rows

_SEPARATORS = "\t,;|"
_ONE_COLUMN = "\x1f"  # a separator that no text holds
_SAMPLE = 300_000

csv.field_size_limit(2**31 - 1)  # the size limit applies instead


class _BadQuote(UserError):
    pass


def read_delimited(file: TextIO, limits: Limits, header: bool | None) -> Table:
    sample = _sample(file)
    separator = max(_SEPARATORS + _ONE_COLUMN, key=lambda each: _fit(sample, each, header))
    try:
        return table_from_rows(_rows(file, separator, quoted=True), limits, header)
    except _BadQuote:
        # Databases write tab- and bar-separated files in which a quote is only a character.
        if separator in "\t|":
            with suppress(UserError):
                file.seek(0)
                if len({line.count(separator) for line in file if line.strip()}) == 1:
                    return table_from_rows(_rows(file, separator, quoted=False), limits, header)
        raise


def has_column_names(file: TextIO) -> bool:
    """Whether a .txt file is a table, as Excel's "Text" and "Unicode Text" are."""
    sample = _sample(file)
    return any(
        _fit(sample, separator, None) > 1.8 and not _only_in_prose(sample, separator)
        for separator in _SEPARATORS
    )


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
    reader = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
    rows = list(islice((row for row in reader if any(map(str.strip, row))), HEAD_ROWS))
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
    if header is not False and looks_like_header(names) and named:
        return 1 + even - top / 1000
    titled = top > 0 and separator != "\t" and not looks_like_header(names)
    return 0 if titled or in_prose else even - top / 1000


def _only_in_prose(sample: str, separator: str) -> bool:
    """In prose a space follows each comma and semicolon, except in numbers such as 1,000."""
    between_cells = rf"(?<!\d){separator}\S|{separator}(?!\s|\d{{3}}\b)"
    return separator in ",;" and not re.search(between_cells, sample)
