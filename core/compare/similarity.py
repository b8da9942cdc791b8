"""Cosine similarity: scale two rows to length 1, multiply them term by term, and add up."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..arrays import Floats
from ..choices import member
from ..errors import UserError
from ..job_queue import quietly
from ..matrices.analysis import Analysis
from ..matrices.weights import Weighting
from ..representations.averages import AveragedVectors
from ..representations.basis import Basis, Rows, checked_rows
from ..representations.matrices import unit_rows
from ..representations.protocol import Matrix, Representation
from ..representations.table import representation
from ..vectors.algebra import unit
from ..vectors.words import WordVectors

MOST_COMPARED = 2000


@dataclass(frozen=True)
class Similarity:
    cosine: float
    shares: dict[str, float]
    """Each term's part of the cosine, largest first. They add up to it, if it can be split."""


def cosine_table(rows: Matrix) -> Floats:
    if sparse.issparse(rows):
        directions = unit_rows(rows)
        products = (directions @ directions.T).toarray()
    else:
        products = unit(rows) @ unit(rows).T
    return np.asarray(np.clip(products, -1, 1))


def closest_pair(table: Floats) -> tuple[int, int]:
    """The first of the highest cosines between two different documents."""
    firsts, seconds = np.triu_indices(len(table), 1)
    best = table[firsts, seconds].argmax()
    return int(firsts[best]), int(seconds[best])


def cosines(analysis: Analysis, weighting: str = "tfidf", rows: Rows | None = None) -> Floats:
    """The square table of cosines among `rows`. `weighting` names any representation."""
    chosen = checked_rows(analysis, rows)
    if len(chosen) > MOST_COMPARED:
        raise UserError(
            f"A table of every pair holds at most {MOST_COMPARED:,} documents. "
            "Choose some with rows=, or use search or near_duplicates."
        )
    return cosine_table(representation(weighting).encode(Basis(analysis), chosen, quietly).rows)


def similarity(analysis: Analysis, first: int, second: int, weighting: str = "tfidf") -> Similarity:
    """The cosine of two documents, and the terms that make it up."""
    return _similarity(Basis(analysis), representation(weighting), first, second)


def document_vectors(
    analysis: Analysis, words: WordVectors, weighting: str = "count", rows: Rows | None = None
) -> Floats:
    """The weighted mean of each document's vectors among `words`."""
    basis = Basis(analysis, known_words=words)
    return _averaged(weighting).encode(basis, checked_rows(analysis, rows), quietly).rows


def vector_similarity(
    analysis: Analysis, words: WordVectors, first: int, second: int, weighting: str = "count"
) -> Similarity:
    basis = Basis(analysis, known_words=words)
    return _similarity(basis, _averaged(weighting), first, second)


def _averaged(weighting: str) -> AveragedVectors:
    return AveragedVectors(member(Weighting, weighting))


def _similarity(basis: Basis, kind: Representation, first: int, second: int) -> Similarity:
    pair = kind.encode(basis, checked_rows(basis.analysis, [first, second]), quietly).rows
    return Similarity(float(cosine_table(pair)[0, 1]), kind.explain(basis, first, second).shares)
