"""A concordance: every use of a term, whether it is negated, and how it was written."""

from copy import copy
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

import numpy as np

from ..arrays import Flags, Ints, largest, offsets_of, ranges, row_of
from ..errors import UserError
from ..matrices.analysis import Analysis
from ..messages import listed, quoted
from ..recipes.terms import Drop
from ..recipes.tokens import NEGATED_PREFIX, Tokens, find_term
from ..text.assertions.negation import find_negations
from ..text.scan import spans

_CONTEXT_TOKENS = 30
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
        tokens = self.tokens
        uses = np.flatnonzero(self.is_negated != (None if negated is None else not negated))
        places = lru_cache(1)(lambda row: spans(tokens.scan, row, tokens.corpus.texts[row]))
        lines = []
        for use in uses[skip : skip + count]:
            start, end = self.starts[use], self.ends[use]
            row, sentence = (
                int(row_of(offsets, start))
                for offsets in (tokens.document_offsets, tokens.sentence_offsets)
            )
            first = max(tokens.sentence_offsets[sentence], start - _CONTEXT_TOKENS)
            last = min(tokens.sentence_offsets[sentence + 1] - 1, end + _CONTEXT_TOKENS)
            (a, _), (b, _), (_, c), (_, d) = (
                places(row)[at - tokens.document_offsets[row]] for at in (first, start, end, last)
            )
            text = tokens.corpus.texts[row]
            before = "…" * int(first > tokens.sentence_offsets[sentence]) + text[a:b]
            after = text[c:d] + "…" * int(last + 1 < tokens.sentence_offsets[sentence + 1])
            lines.append(Line(row, before, text[b:c], after, bool(self.is_negated[use])))
        return lines


def concordance(analysis: Analysis, term: str) -> Concordance:
    """`term` is a term, or words that the recipe turns into terms. Negated uses are included."""
    tokens = analysis.tokens
    typed = term.split()
    known = typed and all(term_ids(tokens, word) for word in typed)
    words = [_affirmed(tokens, word) for word in (typed if known else tokens.terms_of(term))]
    if not words:
        raise UserError(f"The recipe drops {quoted(term)}, so it is no term. Try another word.")
    starts, ends = _find(tokens, words)
    if not len(starts):
        raise UserError(_not_found(tokens, term, words))
    negated = tokens.negated[ends] if tokens.negations else _negated(tokens, ends)
    if tokens.recipe.phrases:
        ends = _phrase_ends(tokens, ends)
    return Concordance(tokens, words, starts.astype(np.int32), ends.astype(np.int32), negated)


def term_ids(tokens: Tokens, word: str) -> list[int]:
    """The word's term and, if negation is marked, its negated twin."""
    names = [word, NEGATED_PREFIX + word] if tokens.negations else [word]
    return [at for name in names if (at := find_term(tokens.terms, name)) is not None]


def _affirmed(tokens: Tokens, word: str) -> str:
    if not tokens.negations or not word.startswith(NEGATED_PREFIX):
        return word
    # A phrase such as no_change has the prefix by chance.
    at = find_term(tokens.terms, word)
    marked = at is None or tokens.negated[tokens.ids == at].any()
    return word.removeprefix(NEGATED_PREFIX) if marked else word


def _find(tokens: Tokens, words: list[str]) -> tuple[Ints, Ints]:
    """Runs of these terms in one sentence. As in an n-gram, dropped words may lie between."""
    starts = ends = np.flatnonzero(np.isin(tokens.ids, term_ids(tokens, words[0]), kind="sort"))
    if len(words) == 1:
        return starts, ends
    kept = np.flatnonzero(tokens.ids >= 0)
    places = np.searchsorted(kept, starts)
    places = places[places + len(words) <= len(kept)]
    for step, word in enumerate(words[1:], 1):
        places = places[np.isin(tokens.ids[kept[places + step]], term_ids(tokens, word))]
    starts, ends = kept[places], kept[places + len(words) - 1]
    whole = row_of(tokens.sentence_offsets, starts) == row_of(tokens.sentence_offsets, ends)
    return starts[whole], ends[whole]


def _negated(tokens: Tokens, positions: Ints) -> Flags:
    """For a recipe that marks no negation: look for it in just the sentences that matter."""
    offsets = tokens.sentence_offsets
    sentences, sentence_of = np.unique(row_of(offsets, positions), return_inverse=True)
    starts, ends = offsets[sentences], offsets[sentences + 1]
    packed = offsets_of(ends - starts)
    # A copy keeps the word lists that the scan has already worked out.
    excerpt = copy(tokens.scan)
    vars(excerpt).update(ids=tokens.scan.ids[ranges(starts, ends)], folded=tokens.scan.folded)
    found = find_negations(excerpt, packed)
    flags = np.zeros(packed[-1], bool)
    flags[ranges(found.scope_starts, found.scope_ends)] = True
    return flags[positions + (packed[:-1] - starts)[sentence_of]]


def _phrase_ends(tokens: Tokens, ends: Ints) -> Ints:
    """A phrase's term stands on its first word. The rest follow, perhaps after a hyphen."""
    ids = np.append(tokens.ids, [0, 0])
    while True:
        hyphened = (ids[ends + 1] == Drop.PUNCTUATION) & (ids[ends + 2] == Drop.PHRASE)
        goes_on = (ids[ends + 1] == Drop.PHRASE) | hyphened
        if not goes_on.any():
            return ends
        ends = ends + goes_on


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
