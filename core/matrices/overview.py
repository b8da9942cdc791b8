"""A whole corpus at a glance: the four matrices with a row for each group of documents.

Every cell is the mean of that term's cells over the group's documents. So Binary becomes the share
of them that have the term, and groups of different sizes can be compared.
"""

from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse

from ..arrays import Ints, in_parallel
from .analysis import Analysis
from .arithmetic import Cell, Step, idf_steps, number
from .groups import Groups
from .slices import Order, Slice, slice_of
from .weights import Weighting

MEANINGS = {
    Weighting.BINARY: "share of documents with the term",
    Weighting.COUNT: "mean count in a document",
    Weighting.TF: "mean of the documents' TF",
    Weighting.TFIDF: "mean of their TF-IDF",
}


@dataclass(frozen=True, eq=False, repr=False)
class Overview:
    analysis: Analysis
    groups: Groups
    _sums: dict[int, dict[Weighting, sparse.csr_matrix]] = field(default_factory=dict)

    def sums(self, group: int) -> dict[Weighting, sparse.csr_matrix]:
        """A row for each weighting, found when first asked for: an open group needs no other."""
        if group not in self._sums:
            counts = self.analysis.counts.matrix[self.groups.rows(group)]
            everyone = np.ones(counts.shape[0])
            self._sums[group] = {
                kind: sparse.csr_matrix(everyone @ self.analysis.weigh(counts, kind))
                for kind in Weighting
            }
        return self._sums[group]

    def slice(
        self, columns: Ints | None = None, order: Order = Order.CONTRAST, terms: int = 20
    ) -> Slice:
        """Its rows are places among the groups."""
        sizes = self.groups.sizes
        rows, names = np.arange(len(sizes)), self.groups.names
        sums = in_parallel(self.sums, rows.tolist())
        means = {
            kind: sparse.vstack([sums[at][kind] / sizes[at] for at in rows], "csr")
            for kind in Weighting
        }
        shown = slice_of(self.analysis, means, rows, names, columns, order, terms)
        return replace(shown, of_groups=True)

    def explain(self, group: int, column: int) -> Cell:
        size = int(self.groups.sizes[group])
        sums = {kind: float(row[0, column]) for kind, row in self.sums(group).items()}
        binary, count, tf, tfidf = (
            Step(kind.label, f"{number(total)} / {size:,}", total / size)
            for kind, total in sums.items()
        )
        steps = {"binary": binary, "count": count, "tf": tf}
        steps |= idf_steps(self.analysis, column) | {"tfidf": tfidf}
        remark = (
            f"The term is in {sums[Weighting.BINARY]:,.0f} of this group's {size:,} documents. "
            "Each value is a sum over the group, divided by its size."
        )
        return Cell(steps, remark)

    def documents(self, group: int, column: int | None) -> Ints:
        """The group's rows, those with the term in `column` first."""
        rows = self.groups.rows(group)
        if column is None:
            return rows
        lacking = self.analysis.counts.matrix[:, [column]].toarray().ravel()[rows] == 0
        return np.asarray(rows[np.argsort(lacking, kind="stable")])
