"""A word's sentences: the evidence that its vector was learnt from."""

from dataclasses import dataclass

import numpy as np

from ..arrays import row_of
from ..recipes.tokens import Tokens, find_term
from ..text.scan import spans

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
    if (wanted := find_term(tokens.terms, term)) is None:
        return []
    places = np.flatnonzero(tokens.ids == wanted)
    places = places[np.unique(np.linspace(0, len(places) - 1, most).astype(int))]
    found = {}
    for place in places.tolist():
        document = int(row_of(tokens.document_offsets, place))
        sentence = int(row_of(tokens.sentence_offsets, place))
        first, end = tokens.sentence_offsets[sentence : sentence + 2].tolist()
        shown = max(first, place - _REACH), place, min(end - 1, place + _REACH)
        text = tokens.corpus.texts[document]
        located = spans(tokens.scan, document, text)
        left, word, right = (located[at - tokens.document_offsets[document]] for at in shown)
        before = "… " * (shown[0] > first) + text[left[0] : word[0]]
        whole = before + text[word[0] : right[1]] + " …" * (shown[2] < end - 1)
        found[whole] = Example(whole, len(before), len(before) + word[1] - word[0])
    return list(found.values())
