"""The documents that representations learn from, and what several of them learn alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import sparse

from ..arrays import Flags, Floats, Ints, offsets_of
from ..errors import UserError
from ..job_queue import Progress
from ..limits import Limits, current_limits
from ..matrices.analysis import Analysis
from ..matrices.counts import Counts, Vocabulary, choose_columns, count_ngrams
from ..matrices.weights import Weighting, inverse_document_frequency, weigh
from ..recipes.tokens import Stream, Tokens
from ..vectors.options import Training
from ..vectors.training import train_stream, train_vectors
from ..vectors.words import WordVectors

Rows = Sequence[int] | Ints


@dataclass(frozen=True, eq=False, repr=False)
class Basis:
    analysis: Analysis
    seen: Flags | None = None
    """The documents that may be learnt from; None means all. With it, the analysis should hold
    counts before its vocabulary's limits, which are then applied to these documents alone."""
    training: Training = field(default_factory=Training)
    limits: Limits = field(default_factory=current_limits)
    known_words: WordVectors | None = None
    """From a caller that has word vectors already."""
    _learnt: list[WordVectors] = field(default_factory=list, init=False)

    @cached_property
    def terms(self) -> list[str]:
        """The columns of `weights`."""
        terms = self.analysis.terms
        return terms if self.seen is None else [terms[at] for at in self._columns.tolist()]

    @cached_property
    def idf(self) -> Floats:
        if self.seen is None:
            return self.analysis.idf
        counts = self._seen_counts
        frequency = counts.document_frequency[self._columns]
        return inverse_document_frequency(frequency, counts.matrix.shape[0], self.analysis.formula)

    @cached_property
    def occurrences(self) -> int:
        """How many uses of the terms were seen."""
        return int(self._seen_counts.totals[self._columns].sum())

    def weights(self, weighting: Weighting, documents: Ints) -> sparse.csr_matrix:
        counts = self.analysis.counts.matrix[documents]
        if self.seen is not None:
            counts = counts[:, self._columns]
        return weigh(counts, weighting, self.analysis.formula, self.idf)

    def words(self, progress: Progress) -> WordVectors:
        """Trained once. A fold never reads the built-in reports, which may be what it holds out."""
        if self.known_words:
            return self.known_words
        if not self._learnt:
            tokens, training, limits = self.analysis.tokens, self.training, self.limits
            if self.seen is None:
                words = train_vectors(tokens, training=training, progress=progress, limits=limits)
            else:
                stream = _only(tokens.kept, self.seen)
                words = train_stream(stream, tokens.terms, training, progress, limits)
            self._learnt.append(words)
        return self._learnt[0]

    @cached_property
    def _seen_counts(self) -> Counts:
        counts = self.analysis.counts
        return counts if self.seen is None else Counts(counts.matrix[self.seen], counts.terms)

    @cached_property
    def _columns(self) -> Ints:
        return choose_columns(self._seen_counts, self.analysis.vocabulary)


def checked_rows(analysis: Analysis, rows: Rows | None) -> Ints:
    """Positions of documents, counted from 0. None means all."""
    count = len(analysis.corpus)
    found = np.arange(count) if rows is None else np.asarray(rows)
    if not found.size or found.dtype.kind not in "iu" or found.min() < 0 or found.max() >= count:
        raise UserError(f"Name documents by their row, a whole number from 0 to {count - 1:,}.")
    return found


def unlimited_counts(
    analysis: Analysis, tokens: Tokens, ngrams: tuple[int, int], limits: Limits
) -> Counts:
    """Counts without the vocabulary's limits, which have seen every document and hide terms."""
    if tokens is analysis.tokens and analysis.vocabulary == Vocabulary(ngrams):
        return analysis.counts
    return count_ngrams(tokens, ngrams, limits)


def _only(stream: Stream, documents: Flags) -> Stream:
    """The stream with the other documents emptied."""
    kept = np.repeat(documents, np.diff(stream.document_offsets))
    before = offsets_of(kept.view(np.int8))
    return Stream(
        stream.ids[kept], before[stream.sentence_offsets], before[stream.document_offsets]
    )
