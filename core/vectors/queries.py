"""Questions to a set of vectors. All are answered in the full space, never from a 2-D map."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np

from ..arrays import Floats, largest
from ..errors import UserError
from ..messages import counted, listed_names, quoted
from ..recipes.tokens import Tokens
from .algebra import unit
from .plan import ENOUGH_EXAMPLES
from .words import WordVectors

NEIGHBOURS = 10
_LONGEST_QUERY = 100


@dataclass(frozen=True, eq=False)
class Word:
    term: str
    vector: Floats
    row: int | None
    """None for a word that FastText has guessed from its spelling."""


@dataclass(frozen=True)
class Neighbour:
    term: str
    cosine: float
    count: int | None
    """Its examples in the text. A file of vectors does not say."""


def look_up(words: WordVectors, tokens: Tokens, query: str) -> Word:
    """The query goes through the recipe, so `Effusions` finds effusion."""
    query = query.strip()[:_LONGEST_QUERY]
    terms = [query] if words.row(query) is not None else tokens.terms_of(query)
    if not terms:
        raise UserError(f"The recipe drops {quoted(query)}, so it has no vector. Try another word.")
    if len(terms) > 1:
        raise UserError(f"That is {len(terms)} words: {listed_names(terms)}. Ask for one.")
    term = terms[0]
    if (row := words.row(term)) is not None:
        return Word(term, words.array[row], row)
    if (guess := words.from_pieces(term)) is not None:
        return Word(term, guess, None)
    close = get_close_matches(term, words.words, 3, 0.7)
    cause = "is too rare to have a vector" if term in tokens.terms else "is not in the text"
    way_out = f"Close spellings: {listed_names(close)}." if close else "Try another word."
    raise UserError(f"{quoted(query)} {cause}. {way_out}")


def look_up_list(words: WordVectors, tokens: Tokens, text: str) -> tuple[list[str], list[str]]:
    """The terms of a typed list that have a vector, and the entries or terms that have none."""
    entries = dict.fromkeys(re.findall(r"[^,;\s][^,;\n]*", text))
    distinct = dict.fromkeys(term for entry in entries for term in _listed(words, tokens, entry))
    return (
        [term for term in distinct if words.row(term) is not None],
        [term for term in distinct if words.row(term) is None],
    )


def _listed(words: WordVectors, tokens: Tokens, entry: str) -> list[str]:
    """The terms of one entry. What the recipe drops stays as typed, to be named as missing."""

    def alone(word: str) -> list[str]:
        return [word] if words.row(word) is not None else tokens.terms_of(word) or [word]

    apart = [term for word in entry.split() for term in alone(word)]
    if len(apart) == 1:
        return apart
    # Words that the recipe joins, as in no_effusion or a phrase, give way to their joint term.
    together = tokens.terms_of(entry)
    joint = [term for term in together if "_" in term and term not in apart]
    used = {word for term in joint for word in term.split("_")} - set(together)
    return joint + [term for term in apart if term.lower() not in used]


def neighbours(words: WordVectors, word: Word, count: int = NEIGHBOURS) -> list[Neighbour]:
    return _nearest(words, word.vector, [word], count)


def company(words: WordVectors, term: str, count: int = 6) -> list[str]:
    """The term and its nearest few, or nothing if it has no vector."""
    if (row := words.row(term)) is None:
        return []
    return [
        term,
        *(each.term for each in neighbours(words, Word(term, words.array[row], row), count)),
    ]


def search_rule(words: WordVectors) -> str:
    """Which words can be a neighbour, the answer to an analogy or the end of an axis."""
    searched = counted(len(words.candidates), "word")
    if len(words.candidates) == len(words.words):
        return f"All {searched} are searched."
    return f"The {searched} with at least {ENOUGH_EXAMPLES} examples are searched."


def analogy(words: WordVectors, a: Word, b: Word, c: Word, count: int = 8) -> list[Neighbour]:
    """`a` is to `b` as `c` is to these: the words nearest to b - a + c, except those three."""
    target = unit(b.vector) - unit(a.vector) + unit(c.vector)
    return _nearest(words, target, [a, b, c], count)


def first_learnt(words: WordVectors, tokens: Tokens, examples: list[str]) -> list[str] | None:
    """The words of the first example that the vectors know well."""
    for example in examples:
        typed, rows = example.split(), [words.row(term) for term in tokens.terms_of(example)]
        if len(rows) == len(typed) and all(row in words.familiar for row in rows):
            return typed
    return None


def analogy_plane(words: WordVectors, given: Sequence[Word], answers: list[str]) -> Floats:
    """Places for a, b, c and the answers. The two steps run across, one above the other."""
    vectors = unit(np.vstack([*(word.vector for word in given), words.array[words.rows(answers)]]))
    a, b, c, d = vectors[:4]
    across, between = unit(b - a + d - c), a - c + b - d
    up = unit(between - across * np.dot(between, across))
    places: Floats = vectors @ np.array([across, up]).T
    return places


def along_axis(words: WordVectors, start: Word, end: Word, terms: list[str]) -> Floats:
    """Each term's cosine with `end`, less its cosine with `start`."""
    return np.asarray(
        unit(words.array[words.rows(terms)]) @ (unit(end.vector) - unit(start.vector))
    )


def axis_ends(words: WordVectors, start: Word, end: Word, count: int = 8) -> list[str]:
    """The words that lean furthest each way."""
    axis = unit(end.vector) - unit(start.vector)
    found = [_nearest(words, way, [start, end], count) for way in (-axis, axis)]
    return list(dict.fromkeys(each.term for side in found for each in side))


def similarities(words: WordVectors, terms: list[str]) -> Floats:
    vectors = unit(words.array[words.rows(terms)])
    cosines: Floats = np.clip(vectors @ vectors.T, -1, 1)
    return cosines


def _nearest(words: WordVectors, vector: Floats, skip: list[Word], count: int) -> list[Neighbour]:
    """Among the candidates, which are a run of the commonest words."""
    cosines = unit(words.array[: len(words.candidates)]) @ unit(vector)
    skipped = {word.row for word in skip}
    return [
        Neighbour(words.words[row], float(cosines[row]), int(words.counts[row]))
        for row in largest(cosines, count + len(skip)).tolist()
        if row not in skipped
    ][:count]
