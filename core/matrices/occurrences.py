"""Where a term, of one word or several, stands in the text."""

import numpy as np

from ..arrays import row_of
from ..recipes.terms import Drop
from ..recipes.tokens import Tokens, find_term
from ..text.scan import spans


def term_spans(tokens: Tokens, document: int, term: str) -> list[tuple[int, int]]:
    """The stretches of one document's text that were counted as `term`."""
    words = [find_term(tokens.terms, word) for word in term.split(" ")]
    first, last = tokens.document_offsets[document : document + 2]
    ids = tokens.ids[first:last]
    kept = np.flatnonzero(ids >= 0)
    if None in words or len(kept) < len(words):
        return []
    runs = np.lib.stride_tricks.sliding_window_view(kept, len(words))
    runs = runs[(ids[runs] == words).all(axis=1)]
    sentences = row_of(tokens.sentence_offsets, first + runs)
    places = spans(tokens.scan, document, tokens.corpus.texts[document])
    found = []
    for start, end in runs[sentences[:, 0] == sentences[:, -1]][:, [0, -1]].tolist():
        while Drop.PHRASE in ids[end + 1 : end + 2] or ids[end + 1 : end + 3].tolist() == _HYPHENED:
            end += 1
        found.append((places[start][0], places[end][1]))
    return found


_HYPHENED = [Drop.PUNCTUATION, Drop.PHRASE]
