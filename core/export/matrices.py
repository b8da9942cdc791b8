"""The matrices as CSV, wide and long, and in Matrix Market format. Values are never rounded."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import BinaryIO

import numpy as np

from ..arrays import Floats, Ints, batches, in_parallel
from ..matrices.analysis import Analysis
from ..matrices.weights import Weighting
from .files import Export
from .spreadsheets import csv_line, defused, table_export, write_header, write_rows

LONG_HEADER = ["document", "term", *(weighting.value for weighting in Weighting)]
_BATCH_CELLS = 100_000
_BATCHES_AT_ONCE = 4
_CELL_BYTES = 25


def write_wide(analysis: Analysis, weighting: Weighting, file: BinaryIO) -> None:
    """A row a document and a column a term, made without ever filling in the zeros in memory."""
    write_header(file, ["document", *analysis.terms])
    ids = defused(analysis.corpus.ids).to_pylist()
    for first, last in batches(analysis.counts.matrix.indptr, _BATCH_CELLS):
        part = analysis.matrix(weighting, slice(first, last))
        columns, values = part.indices.tolist(), part.data.tolist()
        for row, (start, end) in enumerate(pairwise(part.indptr.tolist()), first):
            cells, done = [csv_line([ids[row]])], 0
            for column, value in zip(columns[start:end], values[start:end], strict=True):
                cells.append(f"{',0' * (column - done)},{value!r}")
                done = column + 1
            cells.append(",0" * (len(analysis.terms) - done) + "\n")
            file.write("".join(cells).encode())


def filled_cells(analysis: Analysis) -> Iterator[tuple[Ints, Ints, list[Floats]]]:
    """In batches: the row and column of each term in a document, and its four weights."""
    for first, last in batches(analysis.counts.matrix.indptr, _BATCH_CELLS):
        cells = analysis.counts.matrix[first:last].tocoo()
        if cells.nnz:
            matrices = (analysis.matrix(weighting, slice(first, last)) for weighting in Weighting)
            weights = [np.ravel(matrix[cells.row, cells.col]) for matrix in matrices]
            yield cells.row + first, cells.col, weights


def write_long(analysis: Analysis, file: BinaryIO) -> None:
    write_header(file, LONG_HEADER)
    ids, terms = defused(analysis.corpus.ids), defused(analysis.terms)
    for rows, columns, weights in filled_cells(analysis):
        write_rows(file, [ids.take(rows), terms.take(columns), *weights])


def write_matrix_market(analysis: Analysis, weighting: Weighting, file: BinaryIO) -> None:
    """In batches: SciPy's writer would need the whole matrix, twice over."""
    counts = analysis.counts.matrix
    filled = counts.nnz
    if weighting == Weighting.TFIDF:
        filled -= analysis.counts.document_frequency[analysis.idf == 0].sum()
    kind = "integer" if weighting in (Weighting.BINARY, Weighting.COUNT) else "real"
    header = f"%%MatrixMarket matrix coordinate {kind} general\n"
    file.write(f"{header}{counts.shape[0]} {counts.shape[1]} {filled}\n".encode())

    def lines(rows: tuple[int, int]) -> bytes:
        cells, text = analysis.matrix(weighting, slice(*rows)).tocoo(), io.BytesIO()
        write_rows(text, [cells.row + rows[0] + 1, cells.col + 1, cells.data], separator=" ")
        return text.getvalue()

    parts = batches(counts.indptr, _BATCH_CELLS)
    for first in range(0, len(parts), _BATCHES_AT_ONCE):
        file.writelines(in_parallel(lines, parts[first : first + _BATCHES_AT_ONCE]))


def wide_exports(analysis: Analysis) -> list[Export]:
    size = len(",0") * len(analysis.corpus) * len(analysis.terms) + _filled_bytes(analysis)
    return [
        Export(f"{kind}.csv", partial(write_wide, analysis, kind), size=size) for kind in Weighting
    ]


def long_export(analysis: Analysis, notice: str | None) -> Export:
    size = 3 * _filled_bytes(analysis)
    return Export("matrices-long.csv", partial(write_long, analysis), notice, size)


def _filled_bytes(analysis: Analysis) -> int:
    return _CELL_BYTES * int(analysis.counts.matrix.nnz)


def sparse_exports(analysis: Analysis) -> list[Export]:
    """Matrix Market files, and the labels of their rows and columns."""
    corpus, size = analysis.corpus, _filled_bytes(analysis)
    return [
        *(
            Export(f"{kind}.mtx", partial(write_matrix_market, analysis, kind), size=size)
            for kind in Weighting
        ),
        table_export(
            "documents.csv",
            lambda: {"document": corpus.ids} | ({"label": corpus.labels} if corpus.labels else {}),
        ),
        table_export(
            "terms.csv",
            lambda: {
                "term": analysis.terms,
                "count": analysis.counts.totals,
                "df": analysis.counts.document_frequency,
                "idf": analysis.idf,
            },
        ),
    ]
