"""A recipe: every choice that turns text into terms."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ..choices import accept_names
from ..text.annotated import Cutting
from ..text.words.tokenizers import Tokenizer
from .languages import Language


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


TOKENIZER_NAMES = {
    Tokenizer.CLINICAL: "clinical",
    Tokenizer.WORDS: "\\w+",
    Tokenizer.NLTK: "NLTK's",
    Tokenizer.SPACY: "spaCy's",
}
STOP_LIST_NAMES = {
    StopList.CLINICAL: "clinical",
    StopList.NLTK: "NLTK's",
    StopList.SPACY: "spaCy's",
    StopList.NONE: "none",
}
NORMALISER_NAMES = {
    Normaliser.LEMMA: "spaCy lemmas",
    Normaliser.PORTER: "Porter stems",
    Normaliser.SNOWBALL: "Snowball stems",
    Normaliser.CONTEXT: "lemmas in context",
    Normaliser.WORDNET: "WordNet lemmas",
    Normaliser.NONE: "none",
}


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
    language: Language = Language.ENGLISH

    def __post_init__(self) -> None:
        accept_names(self)
        if not self.english:
            object.__setattr__(self, "negation", False)
            object.__setattr__(self, "parts_of_speech", ())

    @property
    def english(self) -> bool:
        """Negation, findings, lemmas, parts of speech and the built-in reports need this."""
        return self.language == Language.ENGLISH

    @property
    def normalising(self) -> Normaliser:
        """The normaliser in effect. Of them all, only Snowball knows other languages."""
        is_known = self.english or self.normaliser == Normaliser.NONE
        return self.normaliser if is_known else Normaliser.SNOWBALL

    @property
    def cutting(self) -> Cutting:
        return Cutting(self.tokenizer, self.abbreviations, self.language.elides)


RECIPES = {
    "clinical": Recipe(),
    "primer": Recipe(Tokenizer.WORDS, stop_list=StopList.NLTK, normaliser=Normaliser.PORTER),
    "plain": Recipe(Tokenizer.WORDS, stop_list=StopList.NONE, normaliser=Normaliser.NONE),
}


def recipe_name(recipe: Recipe) -> str | None:
    """The named recipe with the same steps, whatever the user has added to it."""
    return next((name for name in RECIPES if with_steps_of(name, recipe) == recipe), None)


def with_steps_of(name: str, recipe: Recipe) -> Recipe:
    """Switch to a named recipe, keeping the negation switch and the user's own words."""
    steps = ("tokenizer", "lowercase", "numbers", "stop_list", "normaliser", "parts_of_speech")
    return replace(recipe, **{step: getattr(RECIPES[name], step) for step in steps})


def english_only(what: str, recipe: Recipe) -> str:
    return f"{what} works only in English, and the text is read as {recipe.language.label}."


def describe_recipe(recipe: Recipe) -> str:
    numbers = {Numbers.MASK: "numbers masked", Numbers.DROP: "numbers dropped"}
    parts = [
        None if recipe.english else recipe.language.label,
        f"{TOKENIZER_NAMES[recipe.tokenizer]} tokens",
        "lower case" if recipe.lowercase else "case kept",
        numbers.get(recipe.numbers),
        f"{STOP_LIST_NAMES[recipe.stop_list]} stop list".replace("none", "no"),
        None if recipe.normaliser == Normaliser.NONE else NORMALISER_NAMES[recipe.normalising],
        recipe.parts_of_speech and "only " + "/".join(recipe.parts_of_speech),
        (recipe.extra_stop_words or recipe.keep_words) and "changes to the stop list",
        recipe.phrases and "any listed phrases joined",
        recipe.abbreviations and "any listed abbreviations expanded",
    ]
    return ", ".join(part for part in parts if part)
