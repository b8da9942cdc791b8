"""The hashing trick: a term's column is worked out from its spelling, so no vocabulary is kept.

    bucket = |MurmurHash3(term)| mod buckets

With the same terms, the result equals that of scikit-learn's HashingVectorizer.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np
from scipy import sparse

from ..arrays import Ints, largest
from ..errors import UserError
from .analysis import Analysis

MOST_BUCKETS = 2**31 - 1


def term_hashes(terms: Sequence[str]) -> Ints:
    from sklearn.utils import murmurhash3_32

    return np.fromiter(map(murmurhash3_32, terms), np.int64, len(terms))


def telling_size(terms: int) -> int:
    """The fewest buckets, as a power of 2, that leave at most two terms to each: many collide."""
    return next(1 << power for power in count(1) if 2 * 2**power >= terms)


@dataclass(frozen=True, eq=False, repr=False)
class Hashing:
    analysis: Analysis
    hashes: Ints
    """One for each of the analysis's terms."""
    buckets: int

    def __post_init__(self) -> None:
        if not 1 <= self.buckets <= MOST_BUCKETS:
            raise UserError(f"The number of buckets must lie between 1 and {MOST_BUCKETS:,}.")

    @cached_property
    def bucket_of(self) -> Ints:
        return self._buckets(self.hashes)

    def place(self, term: str) -> tuple[int, int]:
        """The hash and the bucket of any term, whether the corpus has it or not."""
        hashes = term_hashes([term])
        return int(hashes[0]), int(self._buckets(hashes)[0])

    def _buckets(self, hashes: Ints) -> Ints:
        return np.abs(hashes) % self.buckets

    @cached_property
    def colliding(self) -> int:
        """How many terms share their bucket with another."""
        sizes = np.unique(self.bucket_of, return_counts=True)[1]
        return int(sizes[sizes > 1].sum())

    @property
    def expected_colliding(self) -> float:
        """The same, on average, if buckets were drawn by lot."""
        terms = len(self.hashes)
        return terms * (1 - (1 - 1 / self.buckets) ** (terms - 1))

    def matrix(
        self, rows: Ints | slice | None = None, *, signed: bool = True, unit_length: bool = True
    ) -> sparse.csr_matrix:
        """Documents by buckets. With `signed`, a term with a negative hash is subtracted."""
        from sklearn.preprocessing import normalize

        counts = self.analysis.matrix("count", rows)
        signs = np.where(self.hashes[counts.indices] < 0, -1.0, 1.0) if signed else 1.0
        hashed = sparse.csr_matrix(
            (counts.data * signs, self.bucket_of[counts.indices], counts.indptr),
            (counts.shape[0], self.buckets),
        )
        hashed.sum_duplicates()
        hashed.eliminate_zeros()
        return normalize(hashed, copy=False) if unit_length else hashed

    def terms_in(self, bucket: int) -> list[str]:
        """Commonest first."""
        columns = np.flatnonzero(self.bucket_of == bucket)
        order = largest(self.analysis.counts.totals[columns], len(columns))
        return [self.analysis.terms[column] for column in columns[order].tolist()]

    def fullest(self, rows: Ints, most: int) -> dict[int, list[str]]:
        """The buckets of these documents' commonest terms, with those terms. All, if they fit."""
        counts = np.ravel(self.analysis.counts.matrix[rows].sum(axis=0))
        present = largest(counts, int(np.count_nonzero(counts)))
        found = dict.fromkeys(self.bucket_of[present].tolist() or [0])
        buckets = range(self.buckets) if self.buckets <= most else sorted(list(found)[:most])
        return {
            bucket: [self.analysis.terms[at] for at in present[self.bucket_of[present] == bucket]]
            for bucket in buckets
        }

    def collisions(self, most: int | None = None) -> dict[int, list[str]]:
        """Shared buckets with their terms. First come those whose second term is commonest."""
        totals = self.analysis.counts.totals
        order = np.lexsort((-totals, self.bucket_of))
        buckets, starts, sizes = np.unique(
            self.bucket_of[order], return_index=True, return_counts=True
        )
        shared = np.flatnonzero(sizes > 1)
        first, second = (totals[order[starts[shared] + place]] for place in (0, 1))
        return {
            int(buckets[at]): [
                self.analysis.terms[column] for column in order[starts[at] :][: sizes[at]].tolist()
            ]
            for at in shared[np.lexsort((-first, -second))[:most]]
        }


def hash_terms(analysis: Analysis, buckets: int = 2**20) -> Hashing:
    return Hashing(analysis, term_hashes(analysis.terms), buckets)
