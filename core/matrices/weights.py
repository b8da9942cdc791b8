"""From counts to the four weightings.

    binary  1 where the term is in the document
    count   how often it is there
    TF      count / terms in the document
    IDF     log10(N / df), for N documents of which df hold the term
    TF-IDF  TF x IDF

That is the default. A Formula changes each part, because textbooks and libraries disagree.
A sparse matrix keeps only its filled cells, in `.data`, so the arithmetic happens there.
"""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, in_runs
from ..choices import accept_names


class Weighting(StrEnum):
    BINARY = "binary"
    COUNT = "count"
    TF = "tf"
    TFIDF = "tfidf"

    @property
    def label(self) -> str:
        return {"binary": "Binary", "count": "Count", "tf": "TF", "tfidf": "TF-IDF"}[self]


class LogBase(StrEnum):
    TEN = "10"
    E = "e"
    TWO = "2"


class RowNorm(StrEnum):
    NONE = "none"
    L1 = "l1"
    L2 = "l2"


@dataclass(frozen=True)
class Formula:
    divide_by_length: bool = True
    """TF is a share of the document, not the bare count."""
    sublinear: bool = False
    """Use 1 + ln(count) in place of the count."""
    log_base: LogBase = LogBase.TEN
    smooth: bool = False
    """Add 1 to N and to df, as if one more document held every term."""
    add_one: bool = False
    """Add 1 to IDF, so that a term found everywhere still counts."""
    row_norm: RowNorm = RowNorm.NONE

    def __post_init__(self) -> None:
        accept_names(self)


FORMULAS = {
    "primer": Formula(),
    "textbook": Formula(log_base=LogBase.E),
    "sklearn": Formula(
        divide_by_length=False, log_base=LogBase.E, smooth=True, add_one=True, row_norm=RowNorm.L2
    ),
}


def weigh(
    counts: sparse.csr_matrix, weighting: Weighting, formula: Formula, idf: Floats
) -> sparse.csr_matrix:
    """A new matrix. Rows do not affect each other once `idf` is known, so any rows will do."""
    if weighting == Weighting.BINARY:
        return _filled_with(counts, np.ones_like(counts.data))
    if weighting == Weighting.COUNT:
        return _filled_with(counts, counts.data.copy())
    weights = term_frequency(counts, formula)
    if weighting == Weighting.TFIDF:
        _multiply_columns(weights, idf)
        if formula.row_norm != RowNorm.NONE:
            weights.data /= _in_each_cell(weights, row_sizes(weights, formula.row_norm))
    return weights


def term_frequency(counts: sparse.csr_matrix, formula: Formula) -> sparse.csr_matrix:
    if formula.sublinear:
        counts = _filled_with(counts, 1 + np.log(counts.data))
    if not formula.divide_by_length:
        return _filled_with(counts, counts.data.astype(float))
    # An empty row has no cell to divide, so it stays 0 and never becomes NaN.
    lengths = _in_each_cell(counts, row_sizes(counts, RowNorm.L1))
    return _filled_with(counts, np.divide(counts.data, lengths, out=lengths))


def inverse_document_frequency(df: Ints, documents: int, formula: Formula) -> Floats:
    log = {LogBase.TEN: np.log10, LogBase.E: np.log, LogBase.TWO: np.log2}[formula.log_base]
    extra = int(formula.smooth)
    idf: Floats = log((documents + extra) / (df + extra)) + int(formula.add_one)
    return idf


def row_sizes(matrix: sparse.csr_matrix, norm: RowNorm) -> Floats:
    """Each row's sum (L1) or its length as a vector (L2)."""
    ones = np.ones(matrix.shape[1], matrix.dtype)
    sizes: Floats = np.sqrt(matrix.power(2) @ ones) if norm == RowNorm.L2 else matrix @ ones * 1.0
    return sizes


def _in_each_cell(matrix: sparse.csr_matrix, by_row: Floats) -> Floats:
    """A value for each row, repeated for each of the row's filled cells."""
    return np.repeat(by_row, np.diff(matrix.indptr))


def _multiply_columns(matrix: sparse.csr_matrix, factors: Floats) -> None:
    def multiply(cells: slice) -> None:
        matrix.data[cells] *= factors.take(matrix.indices[cells])

    in_runs(multiply, len(matrix.data))
    if not factors.all():
        matrix.eliminate_zeros()


def _filled_with(matrix: sparse.csr_matrix, values: Floats | Ints) -> sparse.csr_matrix:
    return sparse.csr_matrix((values, matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)
