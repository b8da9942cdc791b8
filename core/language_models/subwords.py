"""The model's pieces beside our own tokens, and the words that it breaks into the most."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from ..corpus.documents import as_corpus
from ..recipes.recipe import Recipe
from ..recipes.steps import Token, document_tokens
from ..recipes.tokens import tokenize
from .pieces import piece_ids, piece_names

_MOST_WORDS = 20_000


@dataclass(frozen=True)
class Pieces:
    written: str
    names: list[str]
    ids: list[int]


@dataclass(frozen=True)
class Shattering:
    worst: list[Pieces]
    words: int
    whole: int
    """How many of the words are one piece."""


def cut_up(written: str) -> Pieces:
    ids = piece_ids(written)
    return Pieces(written, piece_names(ids), ids)


def between_spaces(text: str, recipe: Recipe) -> list[tuple[str, list[Token]]]:
    """The text's stretches between spaces, with our tokens in each.

    Neither a token nor a piece crosses a space, so here the two line up.
    """
    ours = document_tokens(tokenize(as_corpus([text]), recipe), 0)
    return [
        (found[0], [token for token in ours if found.start() <= token.start < found.end()])
        for found in re.finditer(r"\S+", text)
    ]


def shattering(word_counts: Mapping[str, int], most: int) -> Shattering:
    """Among words with equally many pieces, the commonest comes first."""
    sizes = {word: len(piece_ids(word)) for word in islice(word_counts, _MOST_WORDS)}
    broken = sorted((word for word in sizes if sizes[word] > 1), key=lambda word: -sizes[word])
    return Shattering(
        [cut_up(word) for word in broken[:most]], len(sizes), len(sizes) - len(broken)
    )
