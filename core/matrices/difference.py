"""What changed between two analyses: terms gained and lost, and the cells that moved most."""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, largest
from ..corpus.documents import Corpus, numbered_ids
from .analysis import Analysis
from .weights import Weighting

_NOISE = 1e-12
_MOST_COMPARED = 10_000
_LEAST_ALIKE = 0.3
_IN_PLACE = 0.25
"""The head start of a text that has kept its number."""


@dataclass(frozen=True, eq=False, repr=False)
class Edits:
    """The ids of the documents that differ. A removed one has the id that it had before."""

    added: list[str]
    removed: list[str]
    edited: list[str]
    earlier: dict[int, int]
    """For a document's row now, its row before."""

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.edited)


@dataclass(frozen=True, eq=False, repr=False)
class Difference:
    gained: list[str]
    lost: list[str]
    changed_cells: int
    ids: list[str]
    terms: list[str]
    values: Floats
    """Now minus before, for the documents and terms that changed most."""

    @property
    def is_slice(self) -> bool:
        return self.changed_cells > int(np.count_nonzero(self.values))


def find_edits(before: Corpus, now: Corpus) -> Edits:
    """A document is known by its id and text, or else by one of them. Ids that only number the
    documents shift when one is deleted, so there an edited text is known by its words."""
    earlier: dict[int, int] = {}
    numbered = before.ids == numbered_ids(len(before)) and now.ids == numbered_ids(len(now))
    if not numbered:
        both = (list(zip(each.ids, each.texts, strict=True)) for each in (before, now))
        _match_equal(earlier, *both)
        _match_equal(earlier, before.ids, now.ids)
    _match_equal(earlier, before.texts, now.texts)
    if numbered:
        _match_alike(earlier, before.texts, now.texts)
        _match_equal(earlier, before.ids, now.ids)
    old_rows, new_rows = _unmatched(earlier, len(before), len(now))
    edited = [row for row, was in sorted(earlier.items()) if now.texts[row] != before.texts[was]]
    return Edits(
        [now.ids[row] for row in new_rows],
        [before.ids[row] for row in old_rows],
        [now.ids[row] for row in edited],
        earlier,
    )


def difference(
    before: Analysis,
    now: Analysis,
    weighting: Weighting,
    edits: Edits | None = None,
    documents: int = 12,
    terms: int = 20,
) -> Difference:
    """A document that is missing on one side counts as all 0 there."""
    edits = find_edits(before.corpus, now.corpus) if edits is None else edits
    names = now.corpus.ids + [f"was {name}" for name in edits.removed]
    moved_to = np.full(len(before.corpus), -1)
    moved_to[list(edits.earlier.values())] = list(edits.earlier)
    moved_to[moved_to < 0] = np.arange(len(now.corpus), len(names))
    all_terms = sorted({*before.terms, *now.terms})
    columns = {term: at for at, term in enumerate(all_terms)}

    def aligned(analysis: Analysis, rows: Ints) -> sparse.csr_matrix:
        cells = analysis.matrix(weighting).tocoo()
        column = np.array([columns[term] for term in analysis.terms])[cells.col]
        return sparse.csr_matrix(
            (cells.data, (rows[cells.row], column)), (len(names), len(columns))
        )

    change = aligned(now, np.arange(len(now.corpus))) - aligned(before, moved_to)
    moved = abs(change).multiply(abs(change) > _NOISE).tocsr()
    shown_rows = np.sort(largest(np.ravel(moved.sum(axis=1)), documents))
    by_term = np.ravel(moved[shown_rows].sum(axis=0))
    shown_columns = largest(by_term, min(terms, int(np.count_nonzero(by_term))))
    return Difference(
        gained=sorted(set(now.terms) - set(before.terms)),
        lost=sorted(set(before.terms) - set(now.terms)),
        changed_cells=moved.count_nonzero(),
        ids=[names[row] for row in shown_rows],
        terms=[all_terms[column] for column in shown_columns],
        values=change[shown_rows][:, shown_columns].toarray().round(12),
    )


def _unmatched(earlier: dict[int, int], before: int, now: int) -> tuple[list[int], list[int]]:
    return sorted(set(range(before)) - {*earlier.values()}), sorted(set(range(now)) - {*earlier})


def _match_equal(
    earlier: dict[int, int], before: Sequence[Hashable], now: Sequence[Hashable]
) -> None:
    old_rows, new_rows = _unmatched(earlier, len(before), len(now))
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for row in old_rows:
        waiting[before[row]].append(row)
    for row in new_rows:
        if rows := waiting.get(now[row]):
            earlier[row] = rows.popleft()


def _match_alike(earlier: dict[int, int], before: list[str], now: list[str]) -> None:
    """By the share of their words that two texts have in common, the likest pair first."""
    old_rows, new_rows = _unmatched(earlier, len(before), len(now))
    if not 0 < len(old_rows) * len(new_rows) <= _MOST_COMPARED:
        return
    old = {row: set(before[row].casefold().split()) for row in old_rows}
    new = {row: set(now[row].casefold().split()) for row in new_rows}
    likeness = {
        (was, row): len(old[was] & new[row]) / (len(old[was] | new[row]) or 1)
        for was, row in product(old, new)
    }
    for was, row in sorted(likeness, key=lambda it: -likeness[it] - _IN_PLACE * (it[0] == it[1])):
        if likeness[was, row] >= _LEAST_ALIKE and was in old and row not in earlier:
            earlier[row] = was
            del old[was]
