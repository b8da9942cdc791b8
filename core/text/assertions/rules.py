"""Reads the three files of rules: cues.toml, answers.toml and words.toml."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache, cached_property
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from ...arrays import Ints
from ..words.clinical_words import FUNCTION_WORDS
from ..words.id_runs import Matches, find_phrases
from .status import Status


class Side(IntEnum):
    """Where a cue stands. cues.toml has an example of each."""

    BEFORE = auto()
    BEFORE_A_VERB = auto()
    BEFORE_A_CLAUSE = auto()
    AFTER = auto()
    EITHER = auto()
    BETWEEN = auto()
    ANSWER = auto()
    RESULT = auto()
    SUFFIX = auto()
    ANYWHERE = auto()
    INFERENCE = auto()
    STOP = auto()


@dataclass(frozen=True, eq=False, repr=False)
class Phrasebook:
    """Phrases spelled in numbers from 1 up, each with what it means."""

    numbers: dict[str, int]
    ignored: frozenset[str]
    phrases: list[tuple[int, ...]]
    statuses: Ints
    sides: Ints

    def symbols(self, words: list[str]) -> Ints:
        """The number of each word: 0 if it is in no phrase, and -1 if phrases skip it."""
        known = self.numbers | dict.fromkeys(self.ignored, -1)
        return np.array([known.get(word, 0) for word in words], np.int32)

    @cached_property
    def keys(self) -> list[int]:
        """One word of each phrase that is no stop: a sentence with none of them has no cue."""
        common = {self.numbers.get(word) for word in FUNCTION_WORDS}
        cues = compress(self.phrases, self.sides != Side.STOP)
        return sorted({min(phrase, key=common.__contains__) for phrase in cues})

    def find(self, ids: Ints, symbols: Ints, offsets: Ints) -> Matches:
        """The phrases in `ids`. None crosses one of the `offsets`."""
        places = np.flatnonzero((symbols >= 0)[ids])
        present = set(symbols[symbols > 0].tolist())
        possible = [at for at, phrase in enumerate(self.phrases) if present.issuperset(phrase)]
        phrases = [self.phrases[at] for at in possible]
        found = find_phrases(ids[places], symbols.clip(0), phrases, places.searchsorted(offsets))
        ends = places[found.ends - 1] + 1
        return Matches(places[found.starts], ends, np.array(possible, int)[found.phrases])


@cache
def cue_book() -> Phrasebook:
    rules = _read("cues")
    meanings = dict.fromkeys(
        _entries(rules["stops"]) + _entries(rules["look_alikes"]), (Status.PRESENT, Side.STOP)
    )
    for status in Status:
        for side, phrases in rules[status.name.lower()].items():
            meanings |= dict.fromkeys(_entries(phrases), (status, Side[side.upper()]))
    # Some tokenizers cut "isn't" at its apostrophe.
    meanings |= {
        f"isn ' t{phrase[3:]}": meaning
        for phrase, meaning in meanings.items()
        if phrase.split()[0] == "not"
    }
    return _book(meanings, map(_entries, rules["alike"]), _entries(rules["ignored"]))


@cache
def echoes() -> dict[str, str]:
    """The first word of its line, for each word without a final s."""
    lines = [_entries(line) for line in _read("cues")["echoes"]]
    return {word.removesuffix("s"): line[0] for line in lines for word in line}


@cache
def answers() -> dict[str, Status]:
    return {
        phrase: Status[status.upper()]
        for status, phrases in _read("answers").items()
        for phrase in _entries(phrases)
    }


@cache
def answer_book() -> Phrasebook:
    meanings = {phrase: (status, Side.ANSWER) for phrase, status in answers().items()}
    boxes = [line for line in map(_entries, _read("cues")["alike"]) if not line[0].isalpha()]
    return _book(meanings, boxes, [])


@cache
def word_lists() -> dict[str, list[str]]:
    return {name: _entries(words) for name, words in _read("words").items()}


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in re.split("[,\n]", text.lower()) if entry.strip()]


def _book(
    meanings: Mapping[str, tuple[Status, Side]], alike: Iterable[list[str]], ignored: list[str]
) -> Phrasebook:
    first_of = {word: line[0] for line in alike for word in line}
    numbers: dict[str, int] = {}
    spelled = {}
    for phrase, meaning in meanings.items():
        # "r/o" is one token or three, depending on the tokenizer.
        for words in (phrase.split(), re.findall(r"\w+|\S", phrase)):
            heads = [first_of.get(word, word) for word in words if word not in ignored]
            spelled[tuple(numbers.setdefault(head, len(numbers) + 1) for head in heads)] = meaning
    numbers |= {word: numbers[first] for word, first in first_of.items() if first in numbers}
    statuses, sides = np.array(list(spelled.values()), np.int8).T
    return Phrasebook(numbers, frozenset(ignored), list(spelled), statuses, sides)
