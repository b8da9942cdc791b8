"""Attention between words, from that between their pieces, and one weight worked out.

What a word's pieces receive is added up, and what they give is averaged (Clark et al. 2019), so
each word's weights still add up to 1.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..arrays import Floats, Ints
from ..text.words.clinical_words import FUNCTION_WORDS
from .network import DIMENSIONS, HEADS
from .pieces import CONTINUES, END, START, piece_ids, piece_names
from .reading import InContext, read_ids

HEAD_SIZE = DIMENSIONS // HEADS
MOST_WORDS = 30
_MOST_PIECES = 100


@dataclass(frozen=True)
class Link:
    """One word drawing on another, in one head. All are counted from 0."""

    layer: int
    head: int
    word: int
    other: int


@dataclass(frozen=True)
class Working:
    """A softmax: e to the power of one score, over the sum of those of all the pieces."""

    piece: str
    other: str
    product: float
    """Of the piece's query and the other's key."""
    score: float
    power: float
    total: float
    weight: float


@dataclass(frozen=True, eq=False, repr=False)
class Attention:
    read: InContext
    offsets: Ints
    """Where each word's pieces start."""
    words: list[str]
    """The first and last are the marks of start and end."""
    weights: Floats
    """By layer, head, word and the word that it draws on."""
    is_whole: bool

    def pieces_in(self, word: int) -> int:
        return int(self.offsets[word + 1] - self.offsets[word])

    def strongest(self, layer: int, head: int, word: int) -> int:
        """The other word that `word` draws on most, which is a mark only if there is none."""
        weights = self.weights[layer, head, word] + self._is_word()
        weights[word] = 0
        return int(weights.argmax())

    def striking(self) -> Link:
        """The strongest link, after the first layer, between telling words that stand apart."""
        places, is_word = np.arange(len(self.words)), self._is_word()
        apart = np.minimum(np.abs(places[:, None] - places), 2)
        telling = is_word * [1 + (word not in FUNCTION_WORDS) for word in self.words]
        merit = self.weights[1:] + apart * np.outer(telling, telling)
        layer, head, word, other = map(int, np.unravel_index(merit.argmax(), merit.shape))
        return Link(layer + 1, head, word, other)

    def working(self, link: Link) -> Working:
        """For the two words' most strongly linked pieces."""
        own, others = (range(*self.offsets[at : at + 2]) for at in (link.word, link.other))
        block = self.read.attention[link.layer, link.head][np.ix_(own, others)]
        row, column = np.unravel_index(block.argmax(), block.shape)
        piece, other = own[row], others[column]
        columns = slice(link.head * HEAD_SIZE, (link.head + 1) * HEAD_SIZE)
        query = self.read.queries[link.layer, piece, columns].astype(float)
        products = self.read.keys[link.layer, :, columns] @ query
        scores = products / np.sqrt(HEAD_SIZE)
        powers = np.exp(scores)
        names = _marked(self.read.pieces)
        numbers = products[other], scores[other], powers[other], powers.sum()
        return Working(names[piece], names[other], *numbers, powers[other] / powers.sum())

    def _is_word(self) -> Ints:
        return np.array([word.isalnum() for word in self.words], int)


def attention_in(text: str) -> Attention:
    """Of a long text it reads the opening, which is all that can be drawn."""
    ids = piece_ids(text)
    ends = [*_word_starts(piece_names(ids)), len(ids)][: MOST_WORDS + 1]
    kept = max(end for end in ends if end <= _MOST_PIECES)
    read = read_ids([START, *ids[:kept], END])
    names = _marked(read.pieces)
    offsets = np.array([*_word_starts(names), len(names)])
    words = ["".join(names[start:end]).replace(CONTINUES, "") for start, end in pairwise(offsets)]
    received = np.add.reduceat(read.attention, offsets[:-1], axis=3)
    weights = np.add.reduceat(received, offsets[:-1], axis=2) / np.diff(offsets)[:, None]
    return Attention(read, offsets, words, weights, kept == len(ids))


def _word_starts(pieces: list[str]) -> list[int]:
    return [at for at, piece in enumerate(pieces) if not piece.startswith(CONTINUES)]


def _marked(pieces: list[str]) -> list[str]:
    return ["[start]", *pieces[1:-1], "[end]"]
