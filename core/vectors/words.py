"""Trained word vectors, and what is known about how far each can be trusted."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Flags, Floats, Ints, largest
from .algebra import centred, unit
from .network import PIECE_LENGTHS, Network
from .options import Source
from .plan import ENOUGH_EXAMPLES, ENOUGH_TEXT, LITTLE_TEXT, Plan
from .training_text import TrainingText

_CONTEXT_SHARE = 0.22
_FAMILIAR_WORDS = 1500


@dataclass(frozen=True, eq=False, repr=False)
class WordVectors:
    vectors: Any
    """gensim KeyedVectors, commonest word first."""
    counts: Ints
    """For each word, its examples in all the text that was learnt from."""
    own_counts: Ints
    """Those of them in the user's documents."""
    plan: Plan
    """How they were trained or, for the language model's, how Word2Vec would be."""
    source: Source
    unrepeated: int
    """How many words of text there were, counting a repeated sentence once."""
    pieces: Floats | None
    foreign: bool = False
    """Whether the built-in reports were mixed into text of another kind."""

    def __repr__(self) -> str:
        return f"<WordVectors of {len(self.words):,} words in {self.dimensions} dimensions>"

    @property
    def words(self) -> list[str]:
        words: list[str] = self.vectors.index_to_key
        return words

    @property
    def array(self) -> Floats:
        array: Floats = self.vectors.vectors
        return array

    @property
    def dimensions(self) -> int:
        return int(self.array.shape[1])

    @property
    def reference(self) -> bool:
        """Whether the built-in reports were learnt from too."""
        return self.source == Source.REPORTS

    @property
    def size(self) -> int:
        """How many words of text were learnt from."""
        return int(self.counts.sum())

    @property
    def too_little_text(self) -> bool:
        return self.source == Source.DOCUMENTS and self.unrepeated < LITTLE_TEXT

    @property
    def thin_text(self) -> bool:
        return self.source == Source.DOCUMENTS and self.size < ENOUGH_TEXT

    @cached_property
    def rare(self) -> Flags:
        """For each word, whether it has too few examples for its vector to be trusted."""
        return self.counts < (0 if self.source == Source.MODEL else ENOUGH_EXAMPLES)

    @cached_property
    def candidates(self) -> Ints:
        """The words that are offered as neighbours. A rare word is near others by chance."""
        sound = int((~self.rare).sum())
        return np.arange(len(self.words) if self.too_little_text or sound < 20 else sound)

    @property
    def familiar(self) -> Ints:
        """The commonest candidates, which make the best company on a map and the best examples."""
        return self.candidates[:_FAMILIAR_WORDS]

    def row(self, word: str) -> int | None:
        row: int | None = self.vectors.key_to_index.get(word)
        return row

    def rows(self, words: list[str]) -> Ints:
        return np.array([self.vectors.key_to_index[word] for word in words], np.intp)

    def from_pieces(self, word: str) -> Floats | None:
        """FastText's guess at a word from its spelling. Word2Vec has none."""
        from gensim.models.fasttext import ft_ngram_hashes

        if self.pieces is None:
            return None
        buckets = ft_ngram_hashes(word, *PIECE_LENGTHS, len(self.pieces))
        return self.pieces[buckets].mean(axis=0, dtype=np.float32) if buckets else None


def finish(network: Network, text: TrainingText, own_counts: Ints, keep: Flags) -> WordVectors:
    """The vectors of the words to `keep`, without the rest of the network."""
    rows = np.flatnonzero(keep)
    rows = rows[largest(text.counts[rows], len(rows))]
    array, pieces = network.word_vectors()[rows], network.weights.pieces
    if not network.plan.classic and len(rows) > 2:
        # All vectors drift one way in training, which makes every cosine high: take that away.
        # A share of each word's context vector then evens out the luck of the seed.
        if pieces is not None:
            pieces = pieces - array.mean(axis=0)
        contexts = unit(centred(network.weights.contexts[rows]))
        array = centred(unit(centred(array)) + _CONTEXT_SHARE * contexts)
    if pieces is not None:
        pieces = pieces.astype(np.float16)  # plenty for a guess, and a visitor keeps this
    counts, unrepeated = text.counts[rows], len(text.without_repeats().ids)
    vectors = keyed_vectors([text.words[row] for row in rows], array, counts)
    source = Source.REPORTS if (text.counts != own_counts).any() else Source.DOCUMENTS
    return WordVectors(vectors, counts, own_counts[rows], network.plan, source, unrepeated, pieces)


def keyed_vectors(words: list[str], array: Floats, counts: Ints) -> Any:
    from gensim.models import KeyedVectors

    vectors = KeyedVectors(array.shape[1])
    vectors.add_vectors(words, array)
    vectors.expandos["count"] = counts
    return vectors
