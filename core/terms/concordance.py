"""A concordance: every use of a term, whether it is negated, and how it was written."""

from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np

from ..arrays import Flags, Ints, largest, row_of
from ..errors import UserError
from ..matrices.analysis import Analysis
from ..matrices.occurrences import occurrences, term_ids
from ..messages import listed, quoted
from ..recipes.tokens import NEGATED_PREFIX, Tokens, find_term
from ..text.assertions import Status

_MOST_FORMS = 50
_SPELLINGS_TRIED = 200


@dataclass(frozen=True)
class Line:
    row: int
    before: str
    match: str
    after: str
    negated: bool


@dataclass(frozen=True, eq=False, repr=False)
class Concordance:
    """The arrays have one entry for each use, in the order of the text."""

    tokens: Tokens
    words: list[str]
    starts: Ints
    """Token positions."""
    ends: Ints
    """The position of each use's last token."""
    is_negated: Flags

    @property
    def term(self) -> str:
        return " ".join(self.words)

    @property
    def negated(self) -> int:
        return int(self.is_negated.sum())

    @property
    def affirmed(self) -> int:
        """Uses outside any negation. Hedged ones, as in "possible effusion", are among them."""
        return len(self.starts) - self.negated

    @property
    def rows(self) -> Ints:
        """The document of each use."""
        return row_of(self.tokens.document_offsets, self.starts)

    def forms(self) -> dict[str, int]:
        """The commonest ways in which the term was written, with their counts."""
        scan, lengths = self.tokens.scan, self.ends - self.starts + 1
        keys = np.zeros(len(lengths), np.int64)
        for step in range(lengths.max()):
            keys = keys * 1_000_003 + (scan.at(self.starts + step) + 1) * (step < lengths)
        _, examples, counts = np.unique(keys, return_index=True, return_counts=True)
        forms: dict[str, int] = {}
        for at in largest(counts, _MOST_FORMS):
            words = scan.ids[self.starts[examples[at]] : self.ends[examples[at]] + 1]
            # The later words of an expanded abbreviation are not in the text.
            written = " ".join(scan.written[word] for word in words).strip() or scan.words[words[0]]
            form = written.replace("-\n", "").replace("\n", "").replace(" - ", "-")
            forms[form] = forms.get(form, 0) + int(counts[at])
        return dict(sorted(forms.items(), key=lambda form: -form[1]))

    def lines(self, count: int = 25, skip: int = 0, negated: bool | None = None) -> list[Line]:
        """Uses in their sentences: all of them, or only the negated or the affirmed."""
        uses = np.flatnonzero(self.is_negated != (None if negated is None else not negated))
        uses = uses[skip : skip + count]
        quotes = self.tokens.text.quotes(self.starts[uses], self.ends[uses] + 1)
        return [
            Line(*quote, bool(self.is_negated[use]))
            for quote, use in zip(quotes, uses, strict=True)
        ]


def concordance(analysis: Analysis, term: str) -> Concordance:
    """`term` is a term, or words that the recipe turns into terms. Negated uses are included."""
    tokens = analysis.tokens
    typed = term.split()
    known = typed and all(term_ids(tokens, word) for word in typed)
    words = [_affirmed(tokens, word) for word in (typed if known else tokens.terms_of(term))]
    if not words:
        raise UserError(f"The recipe drops {quoted(term)}, so it is no term. Try another word.")
    starts, ends = occurrences(tokens, " ".join(words), negated_too=True)
    if not len(starts):
        raise UserError(_not_found(tokens, term, words))
    negated = tokens.text.assertions.statuses[ends - 1] == Status.ABSENT
    return Concordance(tokens, words, starts, ends - 1, negated)


def _affirmed(tokens: Tokens, word: str) -> str:
    if not tokens.negations or not word.startswith(NEGATED_PREFIX):
        return word
    # A phrase such as no_change has the prefix by chance.
    at = find_term(tokens.terms, word)
    marked = at is None or tokens.negated[tokens.ids == at].any()
    return word.removeprefix(NEGATED_PREFIX) if marked else word


def _not_found(tokens: Tokens, term: str, words: list[str]) -> str:
    missing = next((word for word in words if not term_ids(tokens, word)), None)
    if missing is None:
        return f"The words of {quoted(term)} never stand together. Try one of them."
    alike = [other for other in tokens.terms if other[0] == missing[0]]
    close = get_close_matches(missing, alike, _SPELLINGS_TRIED, 0.75)
    # The commonest first: the very closest are often typing errors themselves.
    uses = np.bincount(tokens.kept.ids, minlength=len(tokens.terms))
    close.sort(key=lambda word: -uses[term_ids(tokens, word)].sum())
    close = [quoted(word) for word in close[:3]]
    way_out = f"Close spellings: {listed(close)}." if close else "Try another word."
    return f"{quoted(term)} is not in these documents. {way_out}"
