"""A user's own lists of words: reading them as typed, and finding entries that match nothing."""

import re
from collections.abc import Iterator

import numpy as np

from ..arrays import Flags
from ..errors import UserError
from ..messages import quoted
from ..text.words.abbreviations import Abbreviations
from .terms import Dictionary, Drop
from .tokens import NEGATED_PREFIX, Tokens, find_term

_BETWEEN_PHRASES = re.compile(r"[\n;\t]|(?<!\d),|,(?!\d)")
_BETWEEN_PAIRS = re.compile(r"[,;](?=[^,;=]+=)")
# The first that a line has divides it. The last leaves "A fib atrial fibrillation" in doubt.
_DIVIDERS = [
    re.compile(divider) for divider in (r"=>?", r"->|→|\t", r":", r" [-–—] ", r",", r"(?<=\S\S) ")
]


def read_words(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word for phrase in read_phrases(text) for word in phrase.split()))


def read_phrases(text: str) -> tuple[str, ...]:
    """One a line, or divided by commas."""
    phrases = (" ".join(part.split()).strip('"“”') for part in _BETWEEN_PHRASES.split(text))
    return tuple(dict.fromkeys(filter(None, phrases)))


def read_abbreviations(text: str) -> Abbreviations:
    return tuple(map(_pair, _entries(text)))


def show_abbreviations(pairs: Abbreviations) -> str:
    return "\n".join(f"{short} = {full}" for short, full in pairs)


def unmatched(tokens: Tokens) -> dict[str, list[str]]:
    """For each of the recipe's lists, by its field, the entries that these documents lack."""
    recipe, scanned = tokens.recipe, tokens.scan
    dictionary = Dictionary(recipe, () if recipe.english else scanned.folded)

    def forms(where: Flags) -> set[str]:
        words = [scanned.words[word] for word in np.unique(scanned.ids[where])]
        return {*map(dictionary.form, words), *(dictionary.spelled(w).lower() for w in words)}

    def lacking(entries: tuple[str, ...], present: set[str]) -> list[str]:
        return [e for e in entries if present.isdisjoint([e.lower(), dictionary.form(e)])]

    def is_term(words: list[str]) -> bool:
        names = ("_".join(words), NEGATED_PREFIX + "_".join(words))
        return any(find_term(tokens.terms, name) is not None for name in names)

    phrases = zip(recipe.phrases, dictionary.phrases(), strict=True)
    found = {
        "abbreviations": [
            short for short, _ in recipe.abbreviations if short not in scanned.expanded
        ],
        "phrases": [phrase for phrase, words in phrases if not is_term(words)],
    }
    if recipe.extra_stop_words:
        removed = forms(tokens.ids == Drop.YOUR_STOP_WORD)
        found["extra_stop_words"] = lacking(recipe.extra_stop_words, removed)
    if recipe.keep_words:
        found["keep_words"] = lacking(recipe.keep_words, forms(tokens.ids != Drop.OTHER_SECTION))
    return {field: entries for field, entries in found.items() if entries}


def _entries(text: str) -> Iterator[str]:
    for line in text.splitlines():
        parts = _BETWEEN_PAIRS.split(line) if line.count("=") > 1 else [line]
        yield from filter(None, map(str.strip, parts))


def _pair(entry: str) -> tuple[str, str]:
    divider = next(filter(None, (divider.search(entry) for divider in _DIVIDERS)), None)
    short, full = (entry[: divider.start()], entry[divider.end() :]) if divider else (entry, "")
    short, full = " ".join(short.split()), " ".join(full.split()).strip(",;")
    if not short or not re.search(r"\w", full):
        lacks = "no meaning after it" if short else "no abbreviation before it"
        raise UserError(f"{quoted(entry)} has {lacks}. Write it as PTX = pneumothorax.")
    return short, full
