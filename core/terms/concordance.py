"""A concordance: every use of a term, its status, and how it was written."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

import numpy as np

from ..arrays import Flags, Ints, distinct, largest, row_of
from ..choices import choose
from ..errors import UserError
from ..matrices.analysis import Analysis
from ..matrices.occurrences import occurrences, term_ids
from ..messages import listed, quoted
from ..recipes.recipe import english_only
from ..recipes.tokens import NEGATED_PREFIX, Tokens, find_term
from ..text.assertions import Assertions, Status, Verdicts

_STATUSES = {status.label: status for status in reversed(Status)}
_MOST_FORMS = 50
_SPELLINGS_TRIED = 200


@dataclass(frozen=True)
class Line:
    row: int
    before: str
    match: str
    after: str
    negated: bool
    status: str
    """Empty in a language other than English."""
    cue: str
    """The words that decided the status. Empty for a plain statement."""
    place: tuple[int, int]
    """Where the match starts and ends in its document."""


@dataclass(frozen=True, eq=False, repr=False)
class Concordance:
    """The arrays have one entry for each use, in the order of the text."""

    tokens: Tokens
    words: list[str]
    starts: Ints
    """Token positions."""
    ends: Ints
    """The position of each use's last token."""
    has_cue: bool
    """It was asked for with a cue of its own, as in "no effusion", which settles every status."""

    @property
    def term(self) -> str:
        return " ".join(self.words)

    @property
    def rows(self) -> Ints:
        """The document of each use."""
        return row_of(self.tokens.document_offsets, self.starts)

    @property
    def document_count(self) -> int:
        return len(distinct(self.rows))

    @cached_property
    def verdicts(self) -> Verdicts:
        if not self.tokens.recipe.english:
            raise UserError(english_only("Telling present from absent", self.tokens.recipe))
        return self.tokens.text.assertions.of(self.starts, self.ends + 1)

    @cached_property
    def mentions(self) -> dict[str, int]:
        """How many uses have each status."""
        return _by_label(self.verdicts.statuses)

    @cached_property
    def reports(self) -> dict[str, int]:
        """How many documents have each status. A document has the highest among its uses."""
        firsts = np.flatnonzero(np.diff(self.rows, prepend=-1))
        return _by_label(np.maximum.reduceat(self.verdicts.statuses, firsts))

    @cached_property
    def is_negated(self) -> Flags:
        """As Mark negation has it, which knows nothing of doubt or sections."""
        denials = Assertions(self.tokens.text.negations, len(self.tokens.ids))
        return np.equal(denials.statuses[self.ends], Status.ABSENT) & self.tokens.recipe.english

    @property
    def negated(self) -> int:
        return int(self.is_negated.sum())

    @property
    def affirmed(self) -> int:
        """Uses outside any negation. Hedged ones, as in "possible effusion", are among them."""
        return len(self.starts) - self.negated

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

    def lines(
        self, count: int = 25, skip: int = 0, negated: bool | None = None, status: str | None = None
    ) -> list[Line]:
        """Uses in their sentences: all, or only the negated, the affirmed or those of a status."""
        wanted = np.ones(len(self.starts), bool) if negated is None else self.is_negated == negated
        if status is not None:
            wanted &= self.verdicts.statuses == choose("status", status, _STATUSES)
        uses, text = np.flatnonzero(wanted)[skip : skip + count], self.tokens.text
        starts, ends = self.starts[uses], self.ends[uses] + 1
        columns = zip(
            text.quotes(starts, ends),
            self.is_negated[uses].tolist(),
            self._judged(uses) if self.tokens.recipe.english else [("", "")] * len(uses),
            text.places.spans(starts, ends),
            strict=True,
        )
        return [Line(*quote, denied, *judged, place) for quote, denied, judged, place in columns]

    def _judged(self, uses: Ints) -> list[tuple[str, str]]:
        """The status of each, and its cue as it is written."""
        verdicts = self.verdicts
        cued = uses[verdicts.cue_ends[uses] > verdicts.cue_starts[uses]]
        quotes = self.tokens.text.quotes(verdicts.cue_starts[cued], verdicts.cue_ends[cued], 0)
        cues = {use: " ".join(quote.match.split()) for use, quote in zip(cued, quotes, strict=True)}
        return [(Status(verdicts.statuses[use]).label, cues.get(use, "")) for use in uses]


def concordance(analysis: Analysis, term: str) -> Concordance:
    """`term` is a term, or words that the recipe turns into terms. Negated uses are included."""
    tokens, typed = analysis.tokens, term.split()
    query = tokens.of(term.replace("_", ""))
    # With negation marked, the "no" of "no effusion" is no term: it asks for the denied uses.
    denies = bool(query.negated.any())
    known = typed and not denies and all(term_ids(tokens, word) for word in typed)
    words = [_affirmed(tokens, word) for word in (typed if known else tokens.terms_of(term))]
    if not words:
        raise UserError(f"The recipe drops {quoted(term)}, so it is no term. Try another word.")
    starts, ends = _uses(tokens, words)
    if not len(starts):
        raise UserError(_not_found(tokens, term, words))
    if denies:
        starts, ends = (at[tokens.negated[ends - 1]] for at in (starts, ends))
        if not len(starts):
            raise UserError(f"No document denies {quoted(' '.join(words))}. Try it by itself.")
    has_cue = bool(np.any(query.text.assertions.statuses != Status.PRESENT))
    return Concordance(tokens, words, starts, ends - 1, has_cue)


def usual_term(analysis: Analysis) -> str:
    """One to open on: common, but neither a heading that is everywhere nor a little word."""
    counts = analysis.counts
    rarity = np.log((len(analysis.corpus) + 1) / counts.document_frequency)
    is_long = np.array([len(term) > 5 for term in analysis.terms])
    return analysis.terms[int((counts.totals * rarity * (is_long + 1e-6)).argmax())]


def _uses(tokens: Tokens, words: list[str]) -> tuple[Ints, Ints]:
    """Also inside the recipe's phrases: "effusion" is in pleural_effusion."""
    terms, inside = {" ".join(words)}, f"_{'_'.join(words)}_"
    if tokens.recipe.phrases:
        plain = (_affirmed(tokens, term) for term in tokens.terms if inside in f"_{term}_")
        terms.update(term for term in plain if inside in f"_{term}_")
    starts, ends = np.hstack([occurrences(tokens, term, negated_too=True) for term in terms])
    order = np.argsort(starts)
    return starts[order], ends[order]


def _by_label(statuses: Ints) -> dict[str, int]:
    counts = np.bincount(statuses, minlength=len(Status))
    return {label: int(counts[status]) for label, status in _STATUSES.items()}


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
