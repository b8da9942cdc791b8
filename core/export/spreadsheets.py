"""CSV in which users' text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Callable, Iterable, Mapping
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.compute as pc

from ..arrow import from_strings
from .files import Export

Columns = Mapping[str, Any]


def defused(cells: Any) -> pa.Array:
    """The cells, with an apostrophe before any text that a spreadsheet would run as a formula."""
    is_text = isinstance(cells, list) and all(isinstance(cell, str) for cell in cells)
    array = from_strings(cells) if is_text else pa.array(cells)
    if pa.types.is_string(array.type) or pa.types.is_large_string(array.type):
        return pc.replace_substring_regex(array, r"^([\t\r]|\s*[=+\-@])", r"'\1")
    return array


def csv_line(cells: Iterable[str]) -> str:
    """One line of cells that are already defused, without its end."""
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue().removesuffix("\r\n")


def write_header(file: BinaryIO, names: Iterable[str]) -> None:
    file.write(csv_line(defused(list(names)).to_pylist()).encode() + b"\n")


def write_rows(file: BinaryIO, columns: Iterable[Any], separator: str = ",") -> None:
    """Text columns must be defused already, so that a long table can defuse each word once."""
    import pyarrow.csv

    table = pa.table({str(place): column for place, column in enumerate(columns)})
    options = pyarrow.csv.WriteOptions(include_header=False, delimiter=separator, batch_size=2**14)
    pyarrow.csv.write_csv(table, file, options)


def table_export(name: str, columns: Callable[[], Columns]) -> Export:
    def write(file: BinaryIO) -> None:
        table = columns()
        write_header(file, table)
        write_rows(file, map(defused, table.values()))

    return Export(name, write)
