"""One document's way through the steps, read back from the spine."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..arrays import ranges, row_of
from ..text.assertions import Status
from ..text.words.tokenizers import Tokenizer
from .terms import Drop
from .tokens import NEGATED_PREFIX, Tokens

REMOVED = frozenset(Drop) - {Drop.PHRASE, Drop.NEGATION_TRIGGER}
"""The drops of the stop-word step. Later steps only fold a token into a neighbour's term."""


class Token(NamedTuple):
    position: int
    start: int
    end: int
    word: str
    """As it is read: an abbreviation's expansion, or else the text itself."""
    sentence: int
    term: str | None
    drop: Drop | None
    negated: bool

    @property
    def normal_form(self) -> str | None:
        """The term before negation marked it."""
        return self.term.removeprefix(NEGATED_PREFIX) if self.term and self.negated else self.term


class Stretch(NamedTuple):
    """Part of a sentence, with the white space before it."""

    text: str
    status: Status | None
    """None for a cue."""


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
    columns = zip(
        positions.tolist(),
        tokens.text.places.spans(positions, positions + 1),
        tokens.scan.ids[positions].tolist(),
        row_of(tokens.sentence_offsets, positions).tolist(),
        tokens.ids[positions].tolist(),
        tokens.negated[positions].tolist(),
        strict=True,
    )
    return [
        Token(
            position,
            start,
            end,
            tokens.scan.words[word],
            sentence,
            tokens.terms[code] if code >= 0 else None,
            Drop(code) if code < 0 else None,
            negated,
        )
        for position, (start, end), word, sentence, code, negated in columns
    ]


def qualified_sentences(tokens: Tokens, document: int, most: int) -> list[list[Stretch]]:
    """The sentences among a document's first tokens in which not everything is plainly present."""
    if not len(positions := tokens.text.opening(document, 2 * most)):
        return []
    # Read alone, and only some way past what is shown, so that the corpus's size does not matter.
    text = tokens.text.beginning(document, int(tokens.text.places.of(positions[-1:])[1][0]))
    positions, found = text.opening(0, most), text.assertions
    is_cue = np.isin(positions, ranges(found.scopes.cue_starts, found.scopes.cue_ends))
    statuses = [
        None if cue else Status(status)
        for cue, status in zip(is_cue, found.statuses[positions], strict=True)
    ]
    spans = text.places.spans(positions, positions + 1)
    sentence_of, sentences = row_of(text.sentences.offsets, positions), []
    for _, group in groupby(range(len(positions)), sentence_of.__getitem__):
        members = list(group)
        done, stretches = spans[members[0]][0], []
        for status, (*_, last) in groupby(members, statuses.__getitem__):
            stretches.append(Stretch(text.texts[0][done : spans[last][1]], status))
            done = spans[last][1]
        sentences.append(stretches)
    return [parts for parts in sentences if any(part.status != Status.PRESENT for part in parts)]
