"""Counting: how often each term occurs in each document. Every weighting starts from here."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, batches, in_parallel, largest
from ..errors import UserError
from ..limits import Limits, current_limits
from ..recipes.terms import Drop
from ..recipes.tokens import BATCH_TOKENS, Tokens, find_term
from .ngrams import ngrams

LONGEST_NGRAM = 5


@dataclass(frozen=True)
class Vocabulary:
    """Which terms get a column."""

    ngrams: tuple[int, int] = (1, 1)
    min_df: int = 1
    """Keep terms found in at least this many documents."""
    max_df: float = 1.0
    """Keep terms found in at most this share of the documents."""
    max_terms: int | None = None
    """Then keep this many, the most frequent."""

    def __post_init__(self) -> None:
        if not 1 <= self.ngrams[0] <= self.ngrams[1] <= LONGEST_NGRAM:
            raise UserError(f"The n-gram range must lie between 1 and {LONGEST_NGRAM} words.")
        if self.min_df < 1 or not 0 < self.max_df <= 1:
            raise UserError("Minimum document frequency starts at 1; the maximum is from 0 to 1.")
        if self.max_terms is not None and self.max_terms < 1:
            raise UserError("The vocabulary size must be at least 1.")


@dataclass(frozen=True, eq=False, repr=False)
class Counts:
    matrix: sparse.csr_matrix
    """Documents by terms."""
    terms: list[str]

    @cached_property
    def document_frequency(self) -> Ints:
        return _sum_columns(self.matrix, np.int32(1))

    @property
    def document_share(self) -> Floats:
        return np.asarray(self.document_frequency / self.matrix.shape[0])

    @cached_property
    def totals(self) -> Ints:
        """Each term's count in the whole corpus."""
        return _sum_columns(self.matrix, self.matrix.data)


def count(tokens: Tokens, vocabulary: Vocabulary, limits: Limits | None = None) -> Counts:
    every = count_ngrams(tokens, vocabulary.ngrams, limits)
    columns = choose_columns(every, vocabulary)
    if len(columns) == len(every.terms):
        return every
    return Counts(every.matrix[:, columns], [every.terms[column] for column in columns.tolist()])


def count_ngrams(tokens: Tokens, sizes: tuple[int, int], limits: Limits | None = None) -> Counts:
    """Counts before any limit on the vocabulary."""
    if not tokens.terms:
        raise UserError(_why_no_terms(tokens))
    if sizes == (1, 1):
        return Counts(_tally(tokens.ids, tokens.document_offsets, len(tokens.terms)), tokens.terms)
    terms, streams = ngrams(tokens.kept, tokens.terms, sizes, (limits or current_limits()).terms)
    if not terms:
        raise UserError(
            f"No sentence has {sizes[0]} terms in a row. Lower the n-gram setting to start at 1."
        )
    first, *others = (_tally(ids, offsets, len(terms)) for ids, offsets in streams)
    return Counts(sum(others, first), terms)


def count_in_columns(
    statement: Tokens, sizes: tuple[int, int], terms: list[str]
) -> tuple[sparse.csr_matrix, list[str]]:
    """One row of counts under another corpus's sorted `terms`, and the terms that it lacks."""
    new = count_ngrams(statement, sizes)
    row, unknown = np.zeros((1, len(terms)), np.int32), []
    for term, total in zip(new.terms, new.totals, strict=True):
        if (column := find_term(terms, term)) is None:
            unknown.append(term)
        else:
            row[0, column] = total
    return sparse.csr_matrix(row), unknown


def choose_columns(counts: Counts, vocabulary: Vocabulary) -> Ints:
    frequency, documents = counts.document_frequency, counts.matrix.shape[0]
    columns = np.flatnonzero(
        (frequency >= vocabulary.min_df) & (frequency <= vocabulary.max_df * documents)
    )
    if not len(columns):
        raise UserError(
            f"No term is in at least {vocabulary.min_df:,} and at most {vocabulary.max_df:.0%} of "
            f"the {documents:,} documents. Widen the minimum or maximum document frequency."
        )
    if vocabulary.max_terms is None:
        return columns
    return np.sort(columns[largest(counts.totals[columns], vocabulary.max_terms)])


def row_keys(counts: sparse.csr_matrix) -> Ints:
    """Equal for equal rows: sums of random 64-bit numbers all but never collide."""
    return np.asarray(counts @ np.random.default_rng(0).integers(-(2**63), 2**63, counts.shape[1]))


def _tally(ids: Ints, offsets: Ints, columns: int) -> sparse.csr_matrix:
    """Put a 1 in its document's row for each kept token, and add up those in the same cell."""

    def tally(rows: tuple[int, int]) -> sparse.csr_matrix:
        starts = offsets[rows[0] : rows[1] + 1]
        batch = ids[starts[0] : starts[-1]]
        kept = np.flatnonzero(batch >= 0)
        cells = np.ones(len(kept), np.int32), batch[kept], np.searchsorted(kept, starts - starts[0])
        ones = sparse.csr_matrix(cells, (len(starts) - 1, columns))
        # Turning the matrix brings equal cells together without a sort.
        by_term = ones.tocsc()
        by_term.sum_duplicates()
        return by_term.tocsr()

    return sparse.vstack(in_parallel(tally, batches(offsets, max(BATCH_TOKENS, columns))), "csr")


def _sum_columns(matrix: sparse.csr_matrix, values: Ints | np.int32) -> Ints:
    sums = np.zeros(matrix.shape[1], np.int32)
    np.add.at(sums, matrix.indices, values)
    return sums


def _why_no_terms(tokens: Tokens) -> str:
    dropped = set(np.unique(tokens.ids).tolist())
    if dropped & {Drop.STOP_WORD, Drop.YOUR_STOP_WORD}:
        return "The stop-word step removed every word. Add text, or set the stop list to none."
    if Drop.PART_OF_SPEECH in dropped:
        return "The part-of-speech filter removed every word. Keep more parts of speech."
    if Drop.NUMBER in dropped:
        return "The text holds only numbers, and the recipe drops them. Set numbers to keep."
    return "There are no words to count. Paste or choose at least one document with words in it."
