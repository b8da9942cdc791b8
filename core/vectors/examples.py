"""A word's sentences: the evidence that its vector was learnt from."""

from dataclasses import dataclass

import numpy as np

from ..matrices.occurrences import occurrences
from ..recipes.tokens import Tokens

_REACH = 14
"""Tokens shown on each side, where a sentence is longer."""


@dataclass(frozen=True)
class Example:
    text: str
    start: int
    end: int
    """The word's place in `text`."""


def examples(tokens: Tokens, term: str, most: int = 3) -> list[Example]:
    """Different sentences, spread evenly over the corpus."""
    starts, ends = occurrences(tokens, term)
    shown = np.unique(np.linspace(0, len(starts) - 1, min(most, len(starts))).astype(int))
    found = {
        Example(before + match + after, len(before), len(before + match)): None
        for _, before, match, after in tokens.text.quotes(starts[shown], ends[shown], _REACH)
    }
    return list(found)
