"""Which words share a term, and what the other stemmers and lemmatisers would make of them."""

from collections import defaultdict

import numpy as np

from .normalisers import normaliser
from .recipe import Normaliser
from .tokens import NEGATED_PREFIX, Tokens


def merged_words(tokens: Tokens) -> dict[str, list[str]]:
    """Each term that stands for several words, apart from case; those with the most come first."""
    # One position for each word and for each term reaches every pair but those set by context.
    kept = np.flatnonzero(tokens.ids >= 0)
    witnesses = []
    for ids, size in ((tokens.scan.ids, len(tokens.scan.words)), (tokens.ids, len(tokens.terms))):
        last = np.full(size, -1)
        last[ids[kept]] = kept
        witnesses.append(last[last >= 0])
    words = defaultdict(set)
    for position in np.concatenate(witnesses).tolist():
        term = tokens.terms[tokens.ids[position]]
        if tokens.negated[position]:
            term = term.removeprefix(NEGATED_PREFIX)
        words[term].add(tokens.scan.folded[tokens.scan.ids[position]])
    merged = [(term, sorted(forms)) for term, forms in words.items() if len(forms) > 1]
    return dict(sorted(merged, key=lambda pair: (-len(pair[1]), pair[0])))


def compare_normalisers(words: list[str], kinds: list[Normaliser]) -> dict[Normaliser, list[str]]:
    return {kind: list(map(normaliser(kind), words)) for kind in kinds}
