"""All four matrices in one Excel workbook."""

from typing import BinaryIO

from ..matrices.analysis import Analysis
from ..matrices.weights import Weighting
from .excel import Cell, Column, Sheet, write_sheets
from .matrices import LONG_HEADER, filled_cells

_EXCEL_COLUMNS = 16_384


def write_workbook(analysis: Analysis, method: str, most_cells: int, file: BinaryIO) -> None:
    """A sheet a weighting while that fits in `most_cells`, or else one row a filled cell."""
    if is_wide(analysis, most_cells):
        sheets = [_wide_sheet(analysis, weighting) for weighting in Weighting]
    else:
        sheets = [_long_sheet(analysis, rows_in_workbook(analysis, most_cells))]
    told = Column("How these were made", 120, [method, workbook_notice(analysis, most_cells) or ""])
    write_sheets(file, [*sheets, Sheet("method", [told], prose=True)])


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


def _wide_sheet(analysis: Analysis, weighting: Weighting) -> Sheet:
    by_term = zip(analysis.terms, analysis.matrix(weighting).T.toarray().tolist(), strict=True)
    weights = (Column(term, 9, cells) for term, cells in by_term)
    return Sheet(weighting.value, [Column("document", 12, analysis.corpus.ids), *weights])


def _long_sheet(analysis: Analysis, length: int) -> Sheet:
    table: list[list[Cell]] = [[] for _ in LONG_HEADER]
    for rows, columns, weights in filled_cells(analysis):
        ids = map(analysis.corpus.ids.__getitem__, rows.tolist())
        terms = map(analysis.terms.__getitem__, columns.tolist())
        for cells, more in zip(table, [ids, terms, *(w.tolist() for w in weights)], strict=True):
            cells += more
        if len(table[0]) >= length:
            break
    named = zip(LONG_HEADER, table, strict=True)
    return Sheet("matrices", [Column(name, 14, cells[:length]) for name, cells in named])
