"""A document as its row of one of the four matrices."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..arrays import Ints
from ..job_queue import Progress
from ..matrices.weights import RowNorm, Weighting, row_sizes
from .basis import Basis
from .protocol import Encoded, Explanation, Family, ranked_shares

MATRICES = Family("Matrices", "Each document as its row of terms.")


@dataclass(frozen=True)
class MatrixRows:
    weighting: Weighting
    family = MATRICES
    ready = True

    @property
    def name(self) -> str:
        return self.weighting.value

    @property
    def label(self) -> str:
        return self.weighting.label

    def encode(self, basis: Basis, documents: Ints, progress: Progress) -> Encoded:
        as_counts = self.weighting == Weighting.TF and not basis.analysis.formula.sublinear
        note = "Count and TF agree, because a cosine ignores a document's length." * as_counts
        return Encoded(basis.weights(self.weighting, documents), note)

    def explain(self, basis: Basis, first: int, second: int) -> Explanation:
        pair = np.array([first, second])
        one, other = unit_rows(basis.weights(self.weighting, pair))
        if shares := shared_terms(basis.terms, one, other):
            reason = "its two weights multiplied, with each document scaled to length 1"
            return Explanation(shares, f"A term's share is {reason}.")
        if shared_terms(basis.terms, *basis.weights(Weighting.BINARY, pair)):
            reason = "only terms that every document has, and those weigh 0 in TF-IDF"
            return Explanation({}, f"They share {reason}.")
        return Explanation({}, "They share no term, so the cosine is 0, whatever their meaning.")


def unit_rows(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    """Each row at length 1. An empty row stays empty, so its cosine with anything is 0."""
    # scikit-learn's normalize does the same, but importing it outlasts any search.
    scaled = matrix.astype(float)
    scaled.data /= np.repeat(row_sizes(scaled, RowNorm.L2), np.diff(scaled.indptr))
    return scaled


def shared_terms(
    terms: list[str], first: sparse.csr_matrix, second: sparse.csr_matrix
) -> dict[str, float]:
    """Each term's two weights multiplied. For rows of length 1, they add up to the cosine."""
    products = first.multiply(second).tocsr().sorted_indices()
    return ranked_shares(terms, products.indices, products.data)
