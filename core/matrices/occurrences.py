"""Where a term, of one word or several, stands in the text."""

import numpy as np

from ..arrays import Ints, row_of
from ..recipes.terms import Drop
from ..recipes.tokens import NEGATED_PREFIX, Tokens, find_term


def occurrences(
    tokens: Tokens, term: str, document: int | None = None, *, negated_too: bool = False
) -> tuple[Ints, Ints]:
    """The ranges of tokens that were counted as `term`, in one document or in all.

    As in an n-gram, its words lie in one sentence, and dropped words may lie between them.
    """
    rows = [0, -1] if document is None else [document, document + 1]
    first, last = tokens.document_offsets[rows]
    ids = tokens.ids[first:last]
    head, *rest = (term_ids(tokens, word, negated_too=negated_too) for word in term.split(" "))
    starts = lasts = np.flatnonzero(np.isin(ids, head, kind="sort"))
    if rest:
        kept = np.flatnonzero(ids >= 0)
        at = np.searchsorted(kept, starts)
        at = at[at + len(rest) < len(kept)]
        for step, wanted in enumerate(rest, 1):
            at = at[np.isin(ids[kept[at + step]], wanted)]
        ends = kept[[at, at + len(rest)]]
        sentences = row_of(tokens.sentence_offsets, first + ends)
        starts, lasts = ends[:, sentences[0] == sentences[1]]
    return first + starts, _after_phrases(tokens.ids, first + lasts + 1)


def term_spans(
    tokens: Tokens, document: int, term: str, most: int | None = None
) -> list[tuple[int, int]]:
    """The first stretches of one document's text that were counted as `term`."""
    starts, ends = occurrences(tokens, term, document)
    return tokens.text.places.spans(starts[:most], ends[:most])


def term_ids(tokens: Tokens, word: str, *, negated_too: bool = True) -> list[int]:
    """The word's term and, if negation is marked, its negated twin."""
    names = [word, NEGATED_PREFIX + word] if negated_too and tokens.recipe.negation else [word]
    return [at for name in names if (at := find_term(tokens.terms, name)) is not None]


def _after_phrases(ids: Ints, ends: Ints) -> Ints:
    """A phrase's term stands on its first word. The rest follow, perhaps after a hyphen."""
    while True:
        here, following = (ids.take(ends + step, mode="clip") for step in (0, 1))
        goes_on = (here == Drop.PHRASE) | (here == Drop.PUNCTUATION) & (following == Drop.PHRASE)
        goes_on &= ends < len(ids)
        if not goes_on.any():
            return ends
        ends = ends + goes_on
