"""What a recipe makes of each distinct word, apart from its context: a term, or a reason to go."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import cache

from ..text.clinical_words import SIGNS, clinical_spelling
from ..text.tokenizers import LONGEST_WORD
from .normalisers import normaliser
from .recipe import Normaliser, Numbers, Recipe, Tokenizer
from .stop_words import stop_words

NUMBER_TERM = "#"

_HAS_WORD_CHARACTER = re.compile(r"\w").search
_IS_PLURAL_ACRONYM = re.compile(r"[A-Z]{2,5}s").fullmatch
_IS_NUMBER = re.compile(r"[-.]?\d[\d.,/:-]*").fullmatch


class Drop(IntEnum):
    """Why a token has no term. Negative, so that it can stand in place of a term's id."""

    PUNCTUATION = -1
    TOO_LONG = -2
    LIST_NUMBER = -3
    NUMBER = -4
    STOP_WORD = -5
    YOUR_STOP_WORD = -6
    PART_OF_SPEECH = -7
    PHRASE = -8
    NEGATION_TRIGGER = -9
    OTHER_SECTION = -10

    @property
    def reason(self) -> str:
        return self.name.lower().replace("_", " ")


class Dictionary:
    """Numbers terms as they appear while one recipe is applied to one corpus."""

    def __init__(self, recipe: Recipe) -> None:
        self.ids: dict[str, int] = {}
        self._recipe = recipe
        self._clinical = recipe.tokenizer == Tokenizer.CLINICAL
        self._lemmas = recipe.normaliser == Normaliser.LEMMA
        self._normalise = cache(normaliser(recipe.normaliser))
        self._stopped = dict.fromkeys(stop_words(recipe.stop_list), Drop.STOP_WORD)
        self._stopped |= dict.fromkeys(self._listed(recipe.extra_stop_words), Drop.YOUR_STOP_WORD)
        for word in self._listed(recipe.keep_words):
            self._stopped.pop(word, None)

    def add(self, term: str) -> int:
        return self.ids.setdefault(term, len(self.ids))

    def spelled(self, word: str) -> str:
        word = clinical_spelling(word) if self._clinical else word
        return word.lower() if self._recipe.lowercase else word

    def normal_form(self, word: str) -> str:
        """The stem or lemma of a spelled word, with its capitals if case is kept."""
        lower = word.lower()
        normal = self._normalise(lower)
        if word == lower:
            return normal
        shared = next(
            (at for at, pair in enumerate(zip(lower, normal, strict=False)) if pair[0] != pair[1]),
            len(normal),
        )
        return word[:shared] + normal[shared:]

    def code(self, word: str) -> int:
        """The id of the word's term, or its Drop."""
        if len(word) > LONGEST_WORD:
            return Drop.TOO_LONG
        if word[-1] == "s" and self._lemmas and _IS_PLURAL_ACRONYM(word):
            word = word[:-1]
        word = self.spelled(word)
        if not word.isalpha():
            is_word = _HAS_WORD_CHARACTER(word) and not (self._clinical and word == "_")
            if not is_word and not (self._clinical and word in SIGNS):
                return Drop.PUNCTUATION
            if self._recipe.numbers != Numbers.KEEP and _IS_NUMBER(word):
                masked = self._recipe.numbers == Numbers.MASK
                return self.add(NUMBER_TERM) if masked else Drop.NUMBER
        return self._stopped.get(word.lower()) or self.add(self.normal_form(word))

    def _listed(self, words: Iterable[str]) -> list[str]:
        return [self.spelled(word).lower() for word in words]
