"""One document's way through the steps, read back from the spine."""

from typing import NamedTuple

import numpy as np

from ..arrays import ranges, row_of
from ..text.tokenizers import Tokenizer
from .terms import Drop
from .tokens import NEGATED_PREFIX, Tokens

REMOVED = frozenset(Drop) - {Drop.PHRASE, Drop.NEGATION_TRIGGER}
"""The drops of the stop-word step. Later steps only fold a token into a neighbour's term."""


class Token(NamedTuple):
    start: int
    end: int
    word: str
    """As it is read: an abbreviation's expansion, or else the text itself."""
    sentence: int
    term: str | None
    drop: Drop | None
    negated: bool
    is_trigger: bool

    @property
    def normal_form(self) -> str | None:
        """The term before negation marked it."""
        return self.term.removeprefix(NEGATED_PREFIX) if self.term and self.negated else self.term


def shows_punctuation(tokens: Tokens) -> bool:
    """The spine holds all punctuation, but only these tokenizers count it as tokens."""
    return tokens.recipe.tokenizer in (Tokenizer.NLTK, Tokenizer.SPACY)


def as_cut(tokens: Tokens, pieces: list[Token]) -> list[Token]:
    """Those of a document's pieces that its tokenizer calls tokens."""
    marks = shows_punctuation(tokens)
    return [piece for piece in pieces if marks or piece.drop != Drop.PUNCTUATION]


def document_tokens(tokens: Tokens, document: int, most: int | None = None) -> list[Token]:
    """A document's first `most` tokens, punctuation included, in the sections that count."""
    positions = tokens.text.opening(document, len(tokens.ids) if most is None else most)
    first = tokens.document_offsets[document]
    triggers = np.zeros(len(positions), bool)
    if found := tokens.negations:
        here = slice(*np.searchsorted(found.cue_starts, [first, positions.max(initial=0) + 1]))
        triggers = np.isin(positions, ranges(found.cue_starts[here], found.cue_ends[here]))
    columns = zip(
        tokens.text.places.spans(positions, positions + 1),
        tokens.scan.ids[positions].tolist(),
        row_of(tokens.sentence_offsets, positions).tolist(),
        tokens.ids[positions].tolist(),
        tokens.negated[positions].tolist(),
        triggers.tolist(),
        strict=True,
    )
    return [
        Token(
            start,
            end,
            tokens.scan.words[word],
            sentence,
            tokens.terms[code] if code >= 0 else None,
            Drop(code) if code < 0 else None,
            negated,
            is_trigger,
        )
        for (start, end), word, sentence, code, negated, is_trigger in columns
    ]
