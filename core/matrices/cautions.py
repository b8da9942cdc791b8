"""Places where a recipe lost meaning: a negation or side word gone, or two documents made one."""

import re
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ..arrays import row_of
from ..recipes.languages import words_of
from ..recipes.terms import Drop
from ..recipes.tokens import Tokens
from .analysis import Analysis
from .counts import row_keys

EXAMPLES = 3
_NEGATION_AND_SIDE_WORDS = frozenset(
    {"no", "not", "nor", "neither", "never", "none", "without", "cannot", "absent", "negative"}
    | {"can't", "isn't", "doesn't", "don't", "n't", "isn", "aren", "wasn", "doesn", "didn", "don"}
    | {"left", "right", "bilateral", "both", "side", "above", "below", "upper", "lower", "under"}
    | {"over", "front", "back", "behind", "top", "bottom", "beneath"}
)


@dataclass(frozen=True)
class LostWords:
    count: int
    words: list[str]
    examples: list[tuple[int, tuple[int, int]]]
    """A document, and where the word stands in its text."""


def lost_words(tokens: Tokens) -> LostWords | None:
    scanned = tokens.scan
    language = tokens.recipe.language
    vital = (
        _NEGATION_AND_SIDE_WORDS if tokens.recipe.english else words_of(language).negation_and_side
    )
    found = scanned.positions(scanned.among(vital))
    removed = [Drop.STOP_WORD, Drop.YOUR_STOP_WORD, Drop.PART_OF_SPEECH]
    found = found[np.isin(tokens.ids[found], removed)]
    if not len(found):
        return None
    first = found[:EXAMPLES]
    documents = row_of(tokens.document_offsets, first).tolist()
    examples = list(zip(documents, tokens.text.places.spans(first, first + 1), strict=True))
    words = {scanned.folded[word] for word in np.unique(scanned.ids[found])}
    return LostWords(len(found), sorted(words), examples)


def merged_documents(analysis: Analysis) -> list[tuple[int, int]]:
    """The first few pairs of documents that have different words or word order, and equal rows."""
    keys = row_keys(analysis.counts.matrix)
    texts = analysis.tokens.text.passages(range(len(keys)))
    order = np.argsort(keys, kind="stable")
    equal = np.flatnonzero(keys[order][1:] == keys[order][:-1])
    pairs = (
        (first, second)
        for first, second in zip(order[equal].tolist(), order[equal + 1].tolist(), strict=True)
        if texts[first] != texts[second] and _words(texts[first]) != _words(texts[second])
    )
    return sorted(islice(pairs, EXAMPLES))


def _words(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d]+", text.casefold())
