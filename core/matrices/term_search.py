"""Searching the terms, and saying which step removed a word that is not among them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Ints, distinct, row_of
from ..messages import counted, quoted
from ..recipes.recipe import Numbers
from ..recipes.terms import Drop
from ..recipes.tokens import find_term
from .analysis import Analysis
from .occurrences import occurrences

_MOST_EXPLAINED = 4


@dataclass(frozen=True)
class WayBack:
    label: str
    setting: str
    """A path in the settings, as `changed` takes it."""
    value: object


@dataclass(frozen=True)
class Absence:
    reason: str
    way_back: WayBack | None = None


@dataclass(frozen=True, eq=False)
class Matching:
    """The documents and terms that a search leaves. One that finds nothing leaves them all."""

    rows: Ints
    columns: Ints | None
    """None for all."""
    absences: tuple[Absence, ...] = ()


def search_terms(analysis: Analysis, query: str) -> Matching:
    """Terms that contain a word of the query, as typed or as the recipe reads it."""
    everything = np.arange(len(analysis.corpus))
    if not (typed := query.replace(",", " ").casefold().split()):
        return Matching(everything, None)
    parts = {*typed, *(term.casefold() for term in analysis.tokens.terms_of(query))}
    wanted = np.array([any(part in term.casefold() for part in parts) for term in analysis.terms])
    absences = tuple(dict.fromkeys(_absences(analysis, query, typed)))
    if not wanted.any():
        nowhere = Absence(f"No term contains {quoted(query.strip())}. Try fewer letters.")
        return Matching(everything, None, absences or (nowhere,))
    counts = analysis.counts.matrix
    rows = distinct(row_of(counts.indptr, np.flatnonzero(wanted[counts.indices])))
    return Matching(rows, np.flatnonzero(wanted), absences)


def _absences(analysis: Analysis, query: str, typed: list[str]) -> Iterator[Absence]:
    tokens = analysis.tokens
    spellings = np.array([word.casefold() for word in tokens.scan.words], object)
    for word in typed[:_MOST_EXPLAINED]:
        codes, times = np.unique(
            tokens.ids[(spellings == word)[tokens.scan.ids]], return_counts=True
        )
        terms = [tokens.terms[code] for code in codes[codes >= 0]]
        if len(codes) and not terms:
            yield _dropped(analysis, word, Drop(codes[times.argmax()]))
        elif analysis.vocabulary.ngrams[0] == 1 or len(typed) == 1:
            yield from _cut(analysis, terms or [word, *tokens.terms_of(word)])
    shortest, longest = analysis.vocabulary.ngrams
    if max(2, shortest) <= len(words := tokens.terms_of(query)) <= longest:
        yield from _cut(analysis, [" ".join(words)])


def _dropped(analysis: Analysis, word: str, drop: Drop) -> Absence:
    kept = (*analysis.tokens.recipe.keep_words, word)
    keep = WayBack("Keep it", "recipe.keep_words", kept)
    reason, way_back = {
        Drop.STOP_WORD: ("is on the stop list, so the stop-word step removed it", keep),
        Drop.YOUR_STOP_WORD: ("is among your own words to remove", keep),
        Drop.NUMBER: (
            "is a number, and the recipe drops numbers",
            WayBack("Keep numbers", "recipe.numbers", Numbers.KEEP),
        ),
        Drop.PART_OF_SPEECH: (
            "was removed by the part-of-speech filter",
            WayBack("Keep all parts of speech", "recipe.parts_of_speech", ()),
        ),
        Drop.PHRASE: (
            "occurs only inside a phrase that is joined into one term",
            WayBack("Join no phrases", "recipe.phrases", ()),
        ),
        Drop.NEGATION_TRIGGER: (
            "negates other words, and became the no_ in front of them",
            WayBack("Stop marking negation", "recipe.negation", False),
        ),
        Drop.OTHER_SECTION: (
            "occurs only outside the chosen sections",
            WayBack("Use the whole text", "sections", ()),
        ),
    }.get(drop, (f"is not counted as a word ({drop.reason})", None))
    return Absence(f"{quoted(word)} {reason}.", way_back)


def _cut(analysis: Analysis, terms: list[str]) -> Iterator[Absence]:
    """Why the vocabulary left them out, if they occur and none has a column."""
    if any(find_term(analysis.terms, term) is not None for term in terms):
        return
    tokens, limits, documents = analysis.tokens, analysis.vocabulary, len(analysis.corpus)
    found = (row_of(tokens.document_offsets, occurrences(tokens, term)[0]) for term in terms)
    df, term = max(zip((len(np.unique(rows)) for rows in found), terms, strict=True))
    if not df:
        return
    where = f"{quoted(term)} is in {counted(df, 'document')}"
    if term.count(" ") + 1 < limits.ngrams[0]:
        yield Absence(
            f"{where}, but only runs of {limits.ngrams[0]} words or more are counted.",
            WayBack("Count single words too", "vocabulary.ngrams", (1, limits.ngrams[1])),
        )
    elif df < limits.min_df:
        yield Absence(
            f"{where}, fewer than the minimum document frequency of {limits.min_df:,}.",
            WayBack(f"Lower it to {df:,}", "vocabulary.min_df", df),
        )
    elif df > limits.max_df * documents:
        yield Absence(
            f"{where} of {documents:,}, over the maximum document frequency of "
            f"{limits.max_df:.0%}.",
            WayBack("Raise it to 100%", "vocabulary.max_df", 1.0),
        )
    else:
        yield Absence(
            f"{where}, but the vocabulary size keeps only the {len(analysis.terms):,} commonest.",
            WayBack("Lift the limit", "vocabulary.max_terms", None),
        )
