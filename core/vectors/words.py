"""Trained word vectors, and what is known about how far each can be trusted."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Flags, Floats, Ints, largest
from .algebra import centred, unit
from .network import PIECE_LENGTHS, Network
from .plan import ENOUGH_EXAMPLES, ENOUGH_TEXT, LITTLE_TEXT, Plan
from .training_text import Text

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
    reference: bool
    """Whether the built-in reports were learnt from too."""
    unrepeated: int
    """How many words of text there were, counting a repeated sentence once."""
    pieces: Floats | None

    def __repr__(self) -> str:
        return f"<WordVectors of {len(self.words):,} words in {self.plan.dimensions} dimensions>"

    @property
    def words(self) -> list[str]:
        words: list[str] = self.vectors.index_to_key
        return words

    @property
    def array(self) -> Floats:
        array: Floats = self.vectors.vectors
        return array

    @property
    def size(self) -> int:
        """How many words of text were learnt from."""
        return int(self.counts.sum())

    @property
    def too_little_text(self) -> bool:
        return not self.reference and self.unrepeated < LITTLE_TEXT

    @property
    def thin_text(self) -> bool:
        return not self.reference and self.size < ENOUGH_TEXT

    @cached_property
    def rare(self) -> Flags:
        """For each word, whether it has too few examples for its vector to be trusted."""
        return self.counts < ENOUGH_EXAMPLES

    @cached_property
    def candidates(self) -> Ints:
        """The words that are offered as neighbours. A rare word is near others by chance."""
        sound = int((~self.rare).sum())
        return np.arange(len(self.words) if self.too_little_text or sound < 20 else sound)

    @property
    def familiar(self) -> Ints:
        """The commonest candidates. Where any word could answer, these give the sound answers."""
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


def finish(network: Network, text: Text, own_counts: Ints, keep: Flags) -> WordVectors:
    """The vectors of the words to `keep`, without the rest of the network."""
    from gensim.models import KeyedVectors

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
    vectors = KeyedVectors(network.plan.dimensions)
    vectors.add_vectors([text.words[row] for row in rows], array)
    vectors.expandos["count"] = text.counts[rows]
    unrepeated = len(text.without_repeats().ids)
    reference = bool((text.counts != own_counts).any())
    return WordVectors(
        vectors, text.counts[rows], own_counts[rows], network.plan, reference, unrepeated, pieces
    )
