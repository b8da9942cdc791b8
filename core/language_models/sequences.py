"""The way into a neural network: ids, padding, one-hot rows and the embedding lookup.

Ids follow Keras's Tokenizer with an out-of-vocabulary token, and padding its pad_sequences.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, offsets_of, ranges
from ..choices import member
from ..errors import UserError
from ..matrices.analysis import Analysis
from ..recipes.tokens import Stream

PADDING, UNKNOWN = 0, 1
RESERVED = ["[padding]", "[unknown]"]
_MOST_CELLS = 250_000_000


class Side(StrEnum):
    PRE = "pre"
    POST = "post"


@dataclass(frozen=True, eq=False, repr=False)
class Sequences:
    stream: Stream
    words: list[str]
    """By id: padding, unknown, and then the terms, commonest first."""
    id_of_term: Ints

    @property
    def lengths(self) -> Ints:
        return np.diff(self.stream.document_offsets)

    def terms(self, row: int) -> Ints:
        """One document's tokens, as places in the corpus's dictionary."""
        first, last = self.stream.document_offsets[row : row + 2]
        return self.stream.ids[first:last]

    def ids(self, row: int) -> Ints:
        return self.id_of_term[self.terms(row)]

    def padded(
        self,
        length: int | None = None,
        padding: str = "pre",
        truncating: str = "pre",
        rows: Ints | slice = slice(None),
    ) -> Ints:
        """Documents by `length`, which is the longest document's unless given."""
        if length is None:
            length = max(1, int(self.lengths.max()))
        if length < 1:
            raise UserError("The length of a sequence must be at least 1.")
        offsets = self.stream.document_offsets
        starts, ends = offsets[:-1][rows], offsets[1:][rows]
        _check_size(len(starts) * length)
        kept = np.minimum(ends - starts, length)
        if member(Side, truncating) == Side.PRE:
            starts = ends - kept
        places = np.arange(length)[:: -1 if member(Side, padding) == Side.PRE else 1]
        padded = np.full((len(kept), length), PADDING, np.int32)
        padded[places < kept[:, None]] = self.id_of_term[
            self.stream.ids[ranges(starts, starts + kept)]
        ]
        return padded

    def one_hot(self, ids: Ints) -> sparse.csr_matrix:
        """A row for each id, with a 1 in that id's column."""
        ones = np.ones(ids.size, np.int32)
        return sparse.csr_matrix((ones, ids.ravel(), offsets_of(ones)), (ids.size, len(self.words)))

    def embedding_table(self, vectors: Any) -> Floats:
        """A row for each id, from gensim KeyedVectors. An id without a vector gets zeros."""
        table = vector_table(vectors, self.words)
        table[: len(RESERVED)] = 0
        return table

    def random_table(self, dimensions: int, seed: int = 0) -> Floats:
        """What Keras's Embedding layer holds before training: uniform from -0.05 to 0.05."""
        shape = len(self.words), dimensions
        return (np.random.default_rng(seed).random(shape, np.float32) - 0.5) / 10


@dataclass(frozen=True)
class Batch:
    """Sequences, with one way of making them equally long."""

    sequences: Sequences
    length: int
    padding: Side
    truncating: Side

    def padded(self, rows: Ints | slice = slice(None)) -> Ints:
        return self.sequences.padded(self.length, self.padding, self.truncating, rows)

    @property
    def losses(self) -> Ints:
        """How many terms are cut from each document."""
        return np.maximum(self.sequences.lengths - self.length, 0)

    @property
    def lost(self) -> tuple[int, int]:
        """How many terms are cut in all, and from how many documents."""
        return int(self.losses.sum()), int(np.count_nonzero(self.losses))

    @property
    def padding_share(self) -> float:
        return float(np.maximum(1 - self.sequences.lengths / self.length, 0).mean())

    def numbers(self, width: int) -> int:
        """The size of the array in which each id has become `width` numbers."""
        return len(self.sequences.lengths) * self.length * width

    def kept_and_cut(self, row: int) -> tuple[Ints, Ints]:
        terms = self.sequences.terms(row)
        if self.truncating == Side.PRE:
            return terms[-self.length :], terms[: -self.length]
        return terms[: self.length], terms[self.length :]

    def positions(self, row: int, most: int, terms: Sequence[str]) -> tuple[Ints, list[str]]:
        """Up to `most` ids of a padded document, from the end that has its words, and the words."""
        ids = self.padded(np.array([row]))[0]
        words = (terms[term] for term in self.kept_and_cut(row)[0].tolist())
        names = [RESERVED[PADDING] if id == PADDING else next(words) for id in ids.tolist()]
        shown = slice(-most, None) if self.padding == Side.PRE else slice(most)
        return ids[shown], names[shown]


def telling_length(analysis: Analysis) -> int:
    """A length at which some documents are padded and some are cut, and that can be drawn."""
    return int(np.clip(np.median(np.diff(analysis.tokens.kept.document_offsets)) + 1, 4, 20))


def to_sequences(analysis: Analysis, vocabulary_size: int | None = None) -> Sequences:
    """`vocabulary_size` counts the two reserved ids. Rarer terms share the id of unknown."""
    if vocabulary_size is not None and vocabulary_size <= len(RESERVED):
        raise UserError("The vocabulary needs at least 3 ids: padding, unknown and one term.")
    stream, terms = analysis.tokens.kept, analysis.tokens.terms
    first_seen = np.full(len(terms), len(stream.ids), np.int32)
    np.minimum.at(first_seen, stream.ids, np.arange(len(stream.ids), dtype=np.int32))
    ranked = np.lexsort((first_seen, -np.bincount(stream.ids, minlength=len(terms))))
    ranked = ranked[: vocabulary_size and vocabulary_size - len(RESERVED)]
    id_of_term = np.full(len(terms), UNKNOWN, np.int32)
    id_of_term[ranked] = np.arange(len(ranked)) + len(RESERVED)
    return Sequences(stream, RESERVED + [terms[term] for term in ranked.tolist()], id_of_term)


def vector_table(vectors: Any, words: list[str]) -> Floats:
    """A row for each word, from gensim KeyedVectors; zeros for a word without a vector."""
    places = np.array([vectors.key_to_index.get(word, -1) for word in words], int)
    table = np.zeros((len(words), vectors.vector_size), np.float32)
    table[places >= 0] = vectors.vectors[places[places >= 0]]
    return table


def embed(ids: Ints, table: Floats) -> Floats:
    """The lookup: documents by length becomes documents by length by dimensions."""
    _check_size(ids.size * table.shape[1])
    return table[ids]


def _check_size(cells: int) -> None:
    if cells > _MOST_CELLS:
        raise UserError(
            f"That array would hold {cells:,} numbers. Take a batch of rows, or a shorter length."
        )
