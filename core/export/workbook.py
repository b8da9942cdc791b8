"""All four matrices in one Excel workbook."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, BinaryIO

from ..matrices.analysis import Analysis
from ..matrices.weights import Weighting
from .matrices import LONG_HEADER, filled_cells

_EXCEL_COLUMNS = 16_384


def write_workbook(analysis: Analysis, method: str, most_cells: int, file: BinaryIO) -> None:
    """A sheet a weighting while that fits in `most_cells`, or else one row a filled cell."""
    import xlsxwriter

    # Not in a with block, which would go on to pack the half-made book after a fault or Ctrl+C.
    packed = io.BytesIO()
    book = xlsxwriter.Workbook(packed, {"in_memory": True})
    if is_wide(analysis, most_cells):
        for weighting in Weighting:
            rows = zip(analysis.corpus.ids, analysis.matrix(weighting).toarray(), strict=True)
            body = ([name, *values.tolist()] for name, values in rows)
            _sheet(book, weighting.value, ["document", *analysis.terms], body)
    else:
        filled = islice(_long_rows(analysis), rows_in_workbook(analysis, most_cells))
        _sheet(book, "matrices", LONG_HEADER, filled)
    notice = workbook_notice(analysis, most_cells) or ""
    _sheet(book, "method", ["How these were made"], [[method], [notice]])
    book.close()
    file.write(packed.getvalue())


def is_wide(analysis: Analysis, most_cells: int) -> bool:
    terms = len(analysis.terms)
    return terms < _EXCEL_COLUMNS and len(Weighting) * len(analysis.corpus) * terms <= most_cells


def rows_in_workbook(analysis: Analysis, most_cells: int) -> int:
    """In long form: the filled cells of as many whole documents as fit."""
    offsets = analysis.counts.matrix.indptr
    return int(offsets[offsets <= most_cells // len(LONG_HEADER)][-1])


def workbook_notice(analysis: Analysis, most_cells: int) -> str | None:
    if is_wide(analysis, most_cells):
        return None
    rows, filled = rows_in_workbook(analysis, most_cells), analysis.counts.matrix.nnz
    notice = "The matrices are large, so the workbook has one row for each term in a document."
    if rows == filled:
        return notice
    return f"{notice} It holds only the first {rows:,} of {filled:,}; the sparse files hold all."


def _long_rows(analysis: Analysis) -> Iterator[list[Any]]:
    for rows, columns, weights in filled_cells(analysis):
        for row, column, *values in zip(rows, columns, *weights, strict=True):
            yield [analysis.corpus.ids[row], analysis.terms[column], *values]


def _sheet(book: Any, name: str, header: list[str], rows: Iterable[Sequence[Any]]) -> None:
    sheet = book.add_worksheet(name)
    sheet.freeze_panes(1, 1)
    # Typed writes only: the general write() would turn text into formulas and links.
    for row, cells in enumerate(chain([header], rows)):
        for column, cell in enumerate(cells):
            (sheet.write_string if isinstance(cell, str) else sheet.write_number)(row, column, cell)
