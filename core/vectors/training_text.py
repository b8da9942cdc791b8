"""The text as the network reads it: sentences of the words that are common enough to learn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints, batches, largest, offsets_of, ranges, with_long_rows_cut
from ..recipes.tokens import Stream

# gensim silently skips whatever follows the 10,000th word of a batch.
LONGEST_SENTENCE = 1000
BATCH_WORDS = 5000
_LONGEST_WORD = 100
_KEPT_SPELLED = 100_000
"""A text of up to this many words is spelled out once for all epochs."""


@dataclass(frozen=True, eq=False, repr=False)
class TrainingText:
    words: list[str]
    counts: Ints
    """How often each word occurs."""
    ids: Ints
    """Places in `words`."""
    offsets: Ints
    """Where each sentence starts. None is empty."""

    @property
    def sentence_count(self) -> int:
        return len(self.offsets) - 1

    def select(self, sentences: Ints) -> "TrainingText":
        """Those sentences, in that order, with the words and counts of the whole."""
        starts, ends = self.offsets[sentences], self.offsets[sentences + 1]
        ids = self.ids[ranges(starts, ends)]
        return TrainingText(self.words, self.counts, ids, offsets_of(ends - starts))

    def sample(self, size: int, random: np.random.Generator) -> "TrainingText":
        """Random sentences with about `size` words in all."""
        if len(self.ids) <= size:
            return self
        share = size / len(self.ids)
        return self.select(np.flatnonzero(random.random(self.sentence_count) < share))

    def without_repeats(self) -> "TrainingText":
        """Each different sentence once. Sentences are told apart by a 64-bit fingerprint."""
        random = np.random.default_rng(0)
        of_word, of_place = (
            random.integers(2**64, size=size, dtype=np.uint64)
            for size in (len(self.words), LONGEST_SENTENCE)
        )
        prints = []
        for first, last in batches(self.offsets, 100 * BATCH_WORDS):
            part = self.select(np.arange(first, last))
            lengths = np.diff(part.offsets)
            mixed = of_word[part.ids] * of_place[ranges(np.zeros_like(lengths), lengths)]
            prints.append(np.add.reduceat(mixed, part.offsets[:-1]))
        return self.select(np.sort(np.unique(np.concatenate(prints), return_index=True)[1]))

    def shuffled_batches(self, random: np.random.Generator) -> Iterator[list[list[str]]]:
        """One epoch. Unshuffled, a corpus sorted by topic would be remembered by its last."""
        order = random.permutation(self.sentence_count)
        words = np.array(self.words, object)
        for first, last in batches(offsets_of(np.diff(self.offsets)[order]), BATCH_WORDS):
            if len(self.ids) <= _KEPT_SPELLED:
                yield list(map(self._sentences.__getitem__, order[first:last].tolist()))
            else:
                yield self.select(order[first:last])._spelled(words)

    @cached_property
    def _sentences(self) -> list[list[str]]:
        return self._spelled(np.array(self.words, object))

    def _spelled(self, words: NDArray[np.object_]) -> list[list[str]]:
        spelled = words[self.ids].tolist()
        return [spelled[start:end] for start, end in pairwise(self.offsets.tolist())]


def read_stream(
    stream: Stream, terms: Sequence[str], min_count: int, most_words: int
) -> TrainingText:
    """Words come commonest first. Rarer ones are left out, and the sentence closes over them."""
    counts = np.bincount(stream.ids, minlength=len(terms))
    counts *= np.array([len(term) <= _LONGEST_WORD for term in terms], bool)
    chosen = largest(counts, min(most_words, int((counts >= min_count).sum())))
    places = np.full(len(terms), -1, np.int32)
    places[chosen] = np.arange(len(chosen))
    ids = places[stream.ids]
    offsets = stream.sentence_offsets - np.searchsorted(
        np.flatnonzero(ids < 0), stream.sentence_offsets
    )
    words = [terms[term] for term in chosen.tolist()]
    sentences = with_long_rows_cut(offsets, LONGEST_SENTENCE)
    return TrainingText(words, counts[chosen], ids[ids >= 0], sentences)


def join(first: TrainingText, second: TrainingText) -> TrainingText:
    """Both texts. The words of the first keep their places."""
    places = {word: place for place, word in enumerate(first.words)}
    moved = np.array([places.setdefault(word, len(places)) for word in second.words], np.int32)
    counts = np.zeros(len(places), np.int64)
    counts[: len(first.words)] = first.counts
    counts[moved] += second.counts
    ids = np.concatenate([first.ids, moved[second.ids]])
    offsets = np.concatenate([first.offsets, len(first.ids) + second.offsets[1:]])
    return TrainingText(list(places), counts, ids, offsets)
