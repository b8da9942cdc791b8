"""What a recipe makes of each distinct word, apart from its context: a term, or a reason to go."""

import re
from collections.abc import Iterable
from enum import IntEnum
from itertools import compress

import numpy as np

from ..arrays import Ints, distinct
from ..text.annotated import Text
from ..text.words.clinical_words import SIGNS, clinical_spelling
from ..text.words.scan import Scan
from ..text.words.tokenizers import LONGEST_WORD, Tokenizer
from .normalisers import normaliser
from .recipe import Normaliser, Numbers, Recipe
from .stop_words import stop_words

NUMBER_TERM = "#"

_PLAIN = r"^[A-Za-z][a-z]*$|^[A-Za-z][A-Za-z0-9]*[A-Z0-9]$"
_PLAIN_OR_NUMBER = rf"{_PLAIN}|^[0-9]+(\.[0-9]+)?$"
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
    REMOVED_NAME_OR_DATE = -11

    @property
    def reason(self) -> str:
        return self.name.lower().replace("_", " ")


class Dictionary:
    """Numbers terms as they appear while one recipe is applied to one corpus."""

    def __init__(self, recipe: Recipe, seen: Iterable[str] = ()) -> None:
        self.ids: dict[str, int] = {}
        self._recipe = recipe
        self._clinical = recipe.tokenizer == Tokenizer.CLINICAL
        self._lemmas = recipe.normalising == Normaliser.LEMMA
        self._normalise = normaliser(recipe.normalising, recipe.language, seen)
        self._spared = set(self._listed(recipe.keep_words))
        self._stopped = stop_words(recipe.stop_list, recipe.language) - self._spared
        # A word of the user's goes in any inflection. It may also be typed as its stem.
        removed = self._listed(recipe.extra_stop_words)
        self._removed = {*removed, *map(self._normalise, removed)}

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

    def form(self, word: str) -> str:
        """What a word shares with its inflections and spellings, in any case."""
        return self._normalise(self.spelled(word).lower())

    def phrases(self) -> list[list[str]]:
        """The forms of the words of each of the user's phrases."""
        listed = Text(self._recipe.phrases, self._recipe.cutting).scan.documents()
        return [[form for form in map(self.form, words) if form != "-"] for words in listed]

    def codes(self, scanned: Scan) -> Ints:
        """For each distinct word, the id of its term, or its Drop."""
        # Most are plain, where only the stop list and the normaliser have a say, once for a form.
        plain = _PLAIN_OR_NUMBER if self._recipe.numbers == Numbers.KEEP else _PLAIN
        is_plain = scanned.matching(plain) & (scanned.lengths <= LONGEST_WORD)
        is_plain &= self._recipe.lowercase and not self._removed
        _, namesake = scanned.namesakes
        forms = distinct(namesake[is_plain & ~scanned.among(self._stopped)])
        terms = map(self._normalise, map(scanned.folded.__getitem__, forms.tolist()))
        ids, codes = self.ids, np.full(len(is_plain), Drop.STOP_WORD, np.int32)
        codes[forms] = [ids.setdefault(term, len(ids)) for term in terms]
        codes = codes[namesake]
        codes[~is_plain] = list(map(self._code, compress(scanned.words, (~is_plain).tolist())))
        return codes

    def _code(self, word: str) -> int:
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
        lower = word.lower()
        if self._removed and self.removes(lower):
            return Drop.YOUR_STOP_WORD
        return Drop.STOP_WORD if lower in self._stopped else self.add(self.normal_form(word))

    def removes(self, word: str) -> bool:
        """Whether the user's own list takes a spelled word in lower case."""
        forms = [word] if word in self._stopped else [word, self._normalise(word)]
        return word not in self._spared and not self._removed.isdisjoint(forms)

    def _listed(self, words: Iterable[str]) -> list[str]:
        return [self.spelled(word).lower() for word in words]
