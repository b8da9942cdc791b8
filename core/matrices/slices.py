"""The part of a matrix that is small enough to draw. Its values are those of the whole matrix."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, largest
from .analysis import Analysis
from .weights import Weighting


class Order(StrEnum):
    FREQUENCY = "frequency"
    WEIGHT = "weight"
    ALPHABET = "alphabet"
    CLUSTER = "cluster"
    CONTRAST = "contrast"
    """For each row in turn, the terms that it has most above the other rows."""


@dataclass(frozen=True, eq=False, repr=False)
class Slice:
    rows: Ints
    columns: Ints
    ids: list[str]
    terms: list[str]
    values: dict[Weighting, Floats]
    """Documents by terms."""
    of_groups: bool = False
    """Each row is the mean over a group of documents."""

    def weightiest(self, term: int | None = None) -> tuple[int, int]:
        """The cell with the highest TF-IDF, of one term or of all. Counts settle ties."""
        weights = self.values[Weighting.TFIDF] + 1e-9 * self.values[Weighting.COUNT]
        if term is not None:
            return int(weights[:, term].argmax()), term
        return divmod(int(weights.argmax()), len(self.terms))


def take_slice(
    analysis: Analysis,
    rows: Ints,
    columns: Ints | None = None,
    order: Order = Order.FREQUENCY,
    terms: int = 20,
    including: int | None = None,
) -> Slice:
    """These documents, and `terms` of their terms among `columns`. `including` is one of them."""
    matrices = {weighting: analysis.matrix(weighting, rows) for weighting in Weighting}
    ids = [analysis.corpus.ids[row] for row in rows]
    return slice_of(analysis, matrices, rows, ids, columns, order, terms, including)


def slice_of(
    analysis: Analysis,
    matrices: dict[Weighting, sparse.csr_matrix],
    rows: Ints,
    ids: list[str],
    columns: Ints | None,
    order: Order,
    terms: int,
    including: int | None = None,
) -> Slice:
    """`matrices` have the analysis's columns, and one row for each of `rows` and `ids`."""
    if columns is None:
        columns = np.unique(matrices[Weighting.COUNT].indices)
    if not len(columns):
        columns = largest(analysis.counts.totals, terms)
    columns = columns[largest(analysis.counts.totals[columns], len(columns))]  # settles ties
    if order == Order.CONTRAST:
        columns = columns[_contrasting(matrices[Weighting.BINARY][:, columns].toarray(), terms)]
    else:
        ranked_by = Weighting.TFIDF if order == Order.WEIGHT else Weighting.COUNT
        columns = columns[largest(np.ravel(matrices[ranked_by].sum(axis=0))[columns], terms)]
    if including is not None and including not in columns:
        columns = np.append(including, columns[: terms - 1])
    if order == Order.ALPHABET:
        columns = np.sort(columns)
    shown: Ints = np.arange(len(rows))
    if order == Order.CLUSTER:
        presence = matrices[Weighting.BINARY][:, columns].toarray()
        shown, columns = _alike_together(presence), columns[_alike_together(presence.T)]
    return Slice(
        rows[shown],
        columns,
        [ids[at] for at in shown],
        [analysis.terms[column] for column in columns],
        {kind: matrix[shown][:, columns].toarray() for kind, matrix in matrices.items()},
    )


def _contrasting(presence: Floats, terms: int) -> Ints:
    """A term belongs to the row that has it most. The rows take turns to pick their best."""
    owners = presence.argmax(axis=0)
    lead = presence.max(axis=0) - presence.mean(axis=0) * (len(presence) > 1)
    order = np.lexsort((-lead, owners))
    turns = np.arange(len(order)) - np.searchsorted(owners[order], owners[order])
    return order[np.sort(np.lexsort((-lead[order], turns))[:terms])]


def _alike_together(presence: Floats) -> Ints:
    from scipy.cluster.hierarchy import leaves_list, linkage

    if len(presence) < 3:
        return np.arange(len(presence))
    return np.asarray(leaves_list(linkage(presence * 1.0, "average", "cityblock", True)))
