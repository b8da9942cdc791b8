"""Cosine similarity: scale two rows to length 1, multiply them term by term, and add up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, largest
from ..errors import UserError
from ..matrices.analysis import Analysis
from ..matrices.weights import RowNorm, row_sizes

Rows = Sequence[int] | Ints
MOST_COMPARED = 2000


@dataclass(frozen=True)
class Similarity:
    cosine: float
    shares: dict[str, float]
    """Each term's part of the cosine, largest first. They add up to it."""


def unit_rows(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    """Each row at length 1. An empty row stays empty, so its cosine with anything is 0."""
    scaled = matrix.astype(float)
    scaled.data /= np.repeat(row_sizes(scaled, RowNorm.L2), np.diff(scaled.indptr))
    return scaled


def checked_rows(analysis: Analysis, rows: Rows | None) -> Ints:
    """Positions of documents, counted from 0. None means all."""
    count = len(analysis.corpus)
    found = np.arange(count) if rows is None else np.asarray(rows)
    if not found.size or found.dtype.kind not in "iu" or found.min() < 0 or found.max() >= count:
        raise UserError(f"Name documents by their row, a whole number from 0 to {count - 1:,}.")
    return found


def cosines(analysis: Analysis, weighting: str = "tfidf", rows: Rows | None = None) -> Floats:
    """The square table of cosines among `rows`, weighted as in the whole corpus."""
    chosen = checked_rows(analysis, rows)
    if len(chosen) > MOST_COMPARED:
        raise UserError(
            f"A table of every pair holds at most {MOST_COMPARED:,} documents. "
            "Choose some with rows=, or use search or near_duplicates."
        )
    directions = unit_rows(analysis.matrix(weighting, chosen))
    table: Floats = np.minimum((directions @ directions.T).toarray(), 1)
    return table


def similarity(analysis: Analysis, first: int, second: int, weighting: str = "tfidf") -> Similarity:
    """The cosine of two documents, and the terms that make it up."""
    pair = unit_rows(analysis.matrix(weighting, checked_rows(analysis, [first, second])))
    return shared_terms(analysis, pair[0], pair[1])


def shared_terms(
    analysis: Analysis, first: sparse.csr_matrix, second: sparse.csr_matrix
) -> Similarity:
    """For two rows of length 1."""
    products = first.multiply(second).tocsr().sorted_indices()
    return from_shares(analysis, products.indices, products.data)


def from_shares(analysis: Analysis, columns: Ints, shares: Floats) -> Similarity:
    order = largest(shares, len(shares))
    return Similarity(
        min(float(shares.sum()), 1.0),
        {analysis.terms[columns[at]]: float(shares[at]) for at in order.tolist()},
    )
