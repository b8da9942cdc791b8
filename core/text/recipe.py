"""A recipe: every choice that turns text into terms."""

from dataclasses import dataclass
from enum import StrEnum


class Tokenizer(StrEnum):
    CLINICAL = "clinical"
    WORDS = "words"
    NLTK = "nltk"
    SPACY = "spacy"


class Numbers(StrEnum):
    KEEP = "keep"
    MASK = "mask"
    DROP = "drop"


class StopList(StrEnum):
    CLINICAL = "clinical"
    NLTK = "nltk"
    SPACY = "spacy"
    NONE = "none"


class Normaliser(StrEnum):
    LEMMA = "lemma"
    PORTER = "porter"
    SNOWBALL = "snowball"
    CONTEXT = "context"
    WORDNET = "wordnet"
    NONE = "none"


@dataclass(frozen=True)
class Recipe:
    tokenizer: Tokenizer = Tokenizer.CLINICAL
    lowercase: bool = True
    numbers: Numbers = Numbers.KEEP
    stop_list: StopList = StopList.CLINICAL
    normaliser: Normaliser = Normaliser.LEMMA
    negation: bool = False
    parts_of_speech: tuple[str, ...] = ()
    """Universal tags to keep, such as NOUN; empty keeps all. Needs en_core_web_sm."""
    extra_stop_words: tuple[str, ...] = ()
    keep_words: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    abbreviations: tuple[tuple[str, str], ...] = ()
    """Pairs of an abbreviation and its expansion."""


RECIPES = {
    "clinical": Recipe(),
    "primer": Recipe(Tokenizer.WORDS, stop_list=StopList.NLTK, normaliser=Normaliser.PORTER),
    "plain": Recipe(Tokenizer.WORDS, stop_list=StopList.NONE, normaliser=Normaliser.NONE),
}
