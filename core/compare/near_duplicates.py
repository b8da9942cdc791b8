"""Documents that nearly repeat an earlier one.

Overlap is Jaccard's: the terms that two documents share, out of the terms that either has.
A small corpus is compared pair by pair. In a large one, MinHash (Broder 1997) proposes likely pairs
and only those are measured, so a listed overlap is always exact, but a pair can be missed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, log

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, batches, in_parallel, largest, offsets_of
from ..errors import UserError
from ..job_queue import Progress, quietly, turn
from ..limits import Limits, current_limits
from ..matrices.analysis import Analysis
from ..matrices.counts import Counts, row_keys
from ..representations.basis import unlimited_counts

EXHAUSTIVE = 4000
"""Up to this many different documents, every pair is measured."""
LEAST_OVERLAP = 0.5
_MISS_CHANCE = 0.005
_BUCKET_NEIGHBOURS = 4
_BLOCK_ROWS = 100
_BATCH_CELLS = 400_000

_Pairs = tuple[Ints, Ints, Floats]
"""Later documents, earlier documents, and their overlaps."""


@dataclass(frozen=True, eq=False, repr=False)
class NearDuplicates:
    """One entry for each document that has a match, closest first."""

    rows: Ints
    originals: Ints
    """The closest earlier document that was found."""
    overlaps: Floats
    exhaustive: bool
    counts: Counts
    """Of every term: a vocabulary limit would hide the rare ones, which tell reports apart."""

    @property
    def same_terms(self) -> int:
        """How many of the entries, from the first, differ in no term."""
        return int((self.overlaps == 1).sum())

    def differing_terms(self, first: int, second: int) -> tuple[list[str], list[str]]:
        """The terms that only the first document has, and those that only the second has."""
        one, other = (self.counts.matrix[row].indices for row in (first, second))
        return (
            [self.counts.terms[at] for at in np.setdiff1d(one, other)],
            [self.counts.terms[at] for at in np.setdiff1d(other, one)],
        )


def near_duplicates(
    analysis: Analysis,
    overlap: float = 0.8,
    progress: Progress = quietly,
    limits: Limits | None = None,
) -> NearDuplicates:
    if not LEAST_OVERLAP <= overlap <= 1:
        raise UserError(f"Set the overlap from {LEAST_OVERLAP} to 1.")
    sizes, limits = analysis.vocabulary.ngrams, limits or current_limits()
    every = unlimited_counts(analysis, analysis.tokens, sizes, limits)
    counts = every.matrix
    ones = np.ones(counts.nnz, np.int8)
    present = sparse.csr_matrix((ones, counts.indices, counts.indptr), counts.shape)
    rows = np.arange(counts.shape[0])

    # Of documents with equal sets of terms, only the first goes further.
    _, firsts, group = np.unique(row_keys(present), return_index=True, return_inverse=True)
    originals, has_terms = firsts[group], np.diff(counts.indptr) > 0
    best = ((originals != rows) & has_terms).astype(float)
    distinct = np.flatnonzero((originals == rows) & has_terms)

    exhaustive = len(distinct) <= EXHAUSTIVE
    if overlap < 1:
        pairs = _all_pairs if exhaustive else _likely_pairs
        with turn(progress):
            for later, earlier, measured in pairs(present[distinct], overlap, progress):
                order = np.lexsort((earlier, -measured, later))
                order = order[np.diff(later[order], prepend=-1) > 0]
                order = order[measured[order] > best[distinct[later[order]]]]
                best[distinct[later[order]]] = measured[order]
                originals[distinct[later[order]]] = distinct[earlier[order]]
    found = largest(best, int(np.count_nonzero(best)))
    return NearDuplicates(found, originals[found], best[found], exhaustive or overlap == 1, every)


def _all_pairs(present: sparse.csr_matrix, least: float, progress: Progress) -> Iterator[_Pairs]:
    present, sizes = present.astype(np.int32), np.diff(present.indptr)
    by_term = present.T.tocsr()
    for start in range(0, len(sizes), _BLOCK_ROWS):
        shared = (present[start : start + _BLOCK_ROWS] @ by_term).tocoo()
        later, earlier = shared.row + start, shared.col
        measured = shared.data / (sizes[later] + sizes[earlier] - shared.data)
        close = (measured >= least) & (earlier < later)
        yield later[close], earlier[close], measured[close]
        progress(start / len(sizes), "Measuring every pair")


def _likely_pairs(present: sparse.csr_matrix, least: float, progress: Progress) -> Iterator[_Pairs]:
    """Two documents agree on a MinHash as often as they overlap; a bucket needs `width` of them."""
    sizes, random = np.diff(present.indptr), np.random.default_rng(1)
    width = int(np.clip(round(log(0.3) / log(least)), 3, 8))
    rounds = max(4, ceil(log(_MISS_CHANCE) / log(1 - least**width)))
    closeness = np.zeros(len(sizes), np.uint64)
    for done in range(rounds):
        orders = random.integers(0, 2**32, (width, present.shape[1]), np.uint32)
        hashes = in_parallel(
            lambda order: np.minimum.reduceat(order.take(present.indices), present.indptr[:-1]),
            orders,
        )
        buckets = random.integers(0, 2**64, width, np.uint64) @ np.array(hashes, np.uint64)
        later, earlier = _bucket_mates(buckets, closeness)
        small, large = np.sort([sizes[later], sizes[earlier]], axis=0)
        later, earlier = later[small / large >= least], earlier[small / large >= least]
        shared = _shared_counts(present, later, earlier)
        measured = shared / (sizes[later] + sizes[earlier] - shared)
        close = measured >= least
        yield later[close], earlier[close], measured[close]
        closeness = hashes[0].astype(np.uint64) << 32 | hashes[1]
        progress((done + 1) / rounds, "Measuring likely pairs")


def _bucket_mates(buckets: Ints, closeness: Ints) -> tuple[Ints, Ints]:
    """Each document with a few neighbours in its bucket: all pairs in it would be quadratic."""
    order = np.lexsort((closeness, buckets))
    steps = range(1, _BUCKET_NEIGHBOURS + 1)
    pairs = np.hstack([[order[step:], order[:-step]] for step in steps])
    pairs = pairs[:, buckets[pairs[0]] == buckets[pairs[1]]]
    return pairs.max(axis=0), pairs.min(axis=0)


def _shared_counts(present: sparse.csr_matrix, first: Ints, second: Ints) -> Ints:
    def count(batch: tuple[int, int]) -> Ints:
        some = slice(*batch)
        both = present[first[some]].multiply(present[second[some]])
        shared: Ints = np.diff(both.indptr)
        return shared

    parts = batches(offsets_of(np.diff(present.indptr)[first]), _BATCH_CELLS)
    return np.concatenate([np.empty(0, np.int32), *in_parallel(count, parts)])
