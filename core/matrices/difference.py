"""What changed between two analyses: terms gained and lost, and the cells that moved most."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..arrays import Floats, largest
from .analysis import Analysis
from .weights import Weighting

_NOISE = 1e-12


@dataclass(frozen=True, eq=False, repr=False)
class Difference:
    gained: list[str]
    lost: list[str]
    changed_cells: int
    ids: list[str]
    terms: list[str]
    values: Floats
    """Now minus before, for the documents and terms that changed most."""


def difference(
    before: Analysis, now: Analysis, weighting: Weighting, documents: int = 12, terms: int = 20
) -> Difference:
    """Documents are matched by id. One that is missing on a side counts as all 0 there."""
    names = list(dict.fromkeys([*_numbered(now), *_numbered(before)]))
    all_terms = sorted({*before.terms, *now.terms})
    rows = {name: at for at, name in enumerate(names)}
    columns = {term: at for at, term in enumerate(all_terms)}

    def aligned(analysis: Analysis) -> sparse.csr_matrix:
        cells = analysis.matrix(weighting).tocoo()
        row = np.array([rows[name] for name in _numbered(analysis)])[cells.row]
        column = np.array([columns[term] for term in analysis.terms])[cells.col]
        return sparse.csr_matrix((cells.data, (row, column)), (len(rows), len(columns)))

    change = aligned(now) - aligned(before)
    moved = abs(change).multiply(abs(change) > _NOISE).tocsr()
    shown_rows = np.sort(largest(np.ravel(moved.sum(axis=1)), documents))
    by_term = np.ravel(moved[shown_rows].sum(axis=0))
    shown_columns = largest(by_term, min(terms, int(np.count_nonzero(by_term))))
    return Difference(
        gained=sorted(set(now.terms) - set(before.terms)),
        lost=sorted(set(before.terms) - set(now.terms)),
        changed_cells=moved.count_nonzero(),
        ids=[names[row][0] for row in shown_rows],
        terms=[all_terms[column] for column in shown_columns],
        values=change[shown_rows][:, shown_columns].toarray().round(12),
    )


def _numbered(analysis: Analysis) -> list[tuple[str, int]]:
    """Each id with how often it has come up, since ids may repeat."""
    seen: Counter[str] = Counter()
    numbered = []
    for name in analysis.corpus.ids:
        seen[name] += 1
        numbered.append((name, seen[name]))
    return numbered
