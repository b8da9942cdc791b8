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

from ..arrays import Floats, Ints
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
        weights.data *= idf[weights.indices]
        weights.eliminate_zeros()
        if formula.row_norm != RowNorm.NONE:
            _divide_rows(weights, row_sizes(weights, formula.row_norm))
    return weights


def term_frequency(counts: sparse.csr_matrix, formula: Formula) -> sparse.csr_matrix:
    tf = _filled_with(counts, 1 + np.log(counts.data) if formula.sublinear else counts.data * 1.0)
    if formula.divide_by_length:
        _divide_rows(tf, row_sizes(tf, RowNorm.L1))
    return tf


def inverse_document_frequency(df: Ints, documents: int, formula: Formula) -> Floats:
    log = {LogBase.TEN: np.log10, LogBase.E: np.log, LogBase.TWO: np.log2}[formula.log_base]
    extra = int(formula.smooth)
    idf: Floats = log((documents + extra) / (df + extra)) + int(formula.add_one)
    return idf


def row_sizes(matrix: sparse.csr_matrix, norm: RowNorm) -> Floats:
    """Each row's sum (L1) or its length as a vector (L2)."""
    ones = np.ones(matrix.shape[1])
    sizes: Floats = np.sqrt(matrix.power(2) @ ones) if norm == RowNorm.L2 else matrix @ ones
    return sizes


def _divide_rows(matrix: sparse.csr_matrix, divisors: Floats) -> None:
    # An empty row has no cell to divide, so it stays 0 and never becomes NaN.
    matrix.data /= np.repeat(divisors, np.diff(matrix.indptr))


def _filled_with(matrix: sparse.csr_matrix, values: Floats | Ints) -> sparse.csr_matrix:
    return sparse.csr_matrix((values, matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)
