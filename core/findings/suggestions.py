"""Other ways to say a finding, from spelling and from word vectors, with what each would add."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import filterfalse
from typing import Any

import numpy as np

from ..errors import UserError
from ..recipes.tokens import Tokens
from ..text.assertions import Status
from ..text.words.lexicon import lexicon
from ..vectors.queries import look_up, neighbours
from ..vectors.words import WordVectors
from .definitions import Finding
from .finder import Finder
from .quotes import Mention, deciding_mentions
from .tally import Tally
from .wordings import WILDCARD, read_wording, spelled_alike

_MOST = 6
_SHORTEST = 6
"""Shorter words are one letter from too many others: heart and heard, mass and pass."""
_LONG = 10
_MOST_TRIED, _NEIGHBOURS = 60, 15
_COMPANY = 0.25


@dataclass(frozen=True)
class Suggestion:
    wording: str
    is_general: bool
    """Whether it counts only at the finding's site."""
    added: int
    """How many more reports would have the finding present."""
    example: Mention

    def taken(self, finding: Finding) -> Finding:
        if self.is_general:
            return replace(finding, general=(*finding.general, self.wording))
        return replace(finding, wordings=(*finding.wordings, self.wording))


def from_spelling(finder: Finder, tally: Tally) -> list[Suggestion]:
    """Each wording again, with one word as someone mistyped it or with another ending."""
    finding = tally.finding
    tried = [
        (variant, is_general)
        for is_general, wordings in ((True, finding.general), (False, finding.wordings))
        for wording in wordings
        for variant in _respellings(finder, wording)
    ]
    return _worth_adding(finder, tally, tried)


def from_vectors(
    finder: Finder, tally: Tally, vectors: WordVectors, tokens: Tokens
) -> list[Suggestion]:
    """Words that are used like the last word of the finding's name, or like a one-word wording."""
    finding, index = tally.finding, finder.index
    seeds = [finding.name.split()[-1], *finding.general, *finding.wordings]
    wordings: list[str] = []
    for seed in dict.fromkeys(word for typed in seeds for word in typed.split("|")):
        with suppress(UserError):  # it is several words, or has no vector
            near = neighbours(vectors, look_up(vectors, tokens, seed), _NEIGHBOURS)
            wordings += [
                term if len(index.words((term,))) else term + WILDCARD  # a stem is no word
                for term in (each.term for each in near)
                if term.isalpha() and len(term) > 3 and (_is_noun(term) or not _is_noun(seed))
            ]
    sentences = index.sentence_of(tally.mentions.spans.starts)

    def only_keeps_it_company(wording: str) -> bool:
        """As "spine" does with "spondylosis". Another name for it would stand in its place."""
        places = index.sentence_of(index.find([wording]).starts)
        return bool(np.isin(places, sentences).sum() > _COMPANY * len(places))

    tried = filterfalse(only_keeps_it_company, list(dict.fromkeys(wordings))[:_MOST_TRIED])
    return _worth_adding(finder, tally, [(each, bool(finding.site)) for each in tried])


def _is_noun(word: str) -> bool:
    """A word that the dictionary lacks is most often the name of something."""
    known = lexicon()
    return word not in known or (word in known.nouns and word not in known.adjectives)


def _respellings(finder: Finder, typed: str) -> Iterator[str]:
    wording = read_wording(typed)
    for choice in dict.fromkeys(choice for phrase in wording for choice in phrase):
        for variant in _spelled_nearly(finder, choice):
            yield " ... ".join(
                " ".join(variant if each == choice else "|".join(each) for each in phrase)
                for phrase in wording
            )


def _spelled_nearly(finder: Finder, choice: tuple[str, ...]) -> Iterator[str]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    index = finder.index
    known = index.words(choice)
    commonest = known[np.argsort(-index.occurrences[known])[:3]].tolist()
    sought = [index.spellings[word] for word in commonest] + spelled_alike(choice)
    for word in dict.fromkeys(w for w in sought if len(w) >= _SHORTEST and w.isalpha()):
        is_long = len(word) >= _LONG
        close = process.extract(
            word, index.spellings, scorer=OSA.distance, score_cutoff=1 + is_long, limit=None
        )
        # Two slips near the start make another word: hyperinflated and hypoinflated.
        mistyped = [at for other, slips, at in close if slips < 2 or other[:4] == word[:4]]
        same_stem = index.words((word[: max(_SHORTEST, len(word) - 2 - is_long)] + WILDCARD,))
        for other in np.setdiff1d([*mistyped, *same_stem], known).astype(int):
            if index.scan.words[other].isalpha():
                yield index.scan.words[other].lower()


def _worth_adding(
    finder: Finder, tally: Tally, tried: Iterable[tuple[str, bool]]
) -> list[Suggestion]:
    """The first few that add reports. One that adds only what an earlier one does is left out."""
    could_join = tally.statuses != Status.PRESENT
    could_join[list(tally.judged)] = False
    reached = np.zeros_like(could_join)
    found: list[Suggestion] = []
    for wording, is_general in list(dict.fromkeys(tried))[:_MOST_TRIED]:
        lists: dict[str, Any] = {"wordings": (), "general": ()}
        lists["general" if is_general else "wordings"] = (wording,)
        with suppress(UserError):  # it is too long to be a wording
            alone = finder.try_out(replace(tally.finding, signs=(), **lists))
            rows = np.flatnonzero(could_join & (alone.by_rules == Status.PRESENT))
            if not reached[rows].all():
                reached[rows] = True
                example = deciding_mentions(finder, alone, rows[:1])[int(rows[0])]
                found.append(Suggestion(wording, is_general, len(rows), example))
        if len(found) == _MOST:
            break
    return found
