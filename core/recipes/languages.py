"""The languages besides English: their stop lists, their stems, and which one a text is in."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from ..text.words.clinical_words import FUNCTION_WORDS, typed_plainly
from ..text.words.lexicon import word_set

_SAMPLED_DOCUMENTS, _SAMPLED_CHARACTERS = 40, 20_000
_LEAST_SHARE = 0.08
# With the function words, what marks terse English reports.
_ENGLISH = FUNCTION_WORDS | {"no", "not", "without", "left", "right", "over", "per", "non"}
_ALSO_ENGLISH = word_set(
    "absence absent bilateral plus ante come die door fare hat man men met son van war"
)
# Foreign words that English reports use too: "de novo", "en face", "per os", "et al".
_BORROWED = re.compile(r"\b(?:de novo|en (?:face|bloc|plaque)|per os|et al|e\.g|i\.e)\b")


class Language(StrEnum):
    ENGLISH = "english"
    FRENCH = "french"
    GERMAN = "german"
    SPANISH = "spanish"
    ITALIAN = "italian"
    PORTUGUESE = "portuguese"
    DUTCH = "dutch"

    @property
    def label(self) -> str:
        return self.title()

    @property
    def elides(self) -> bool:
        """Whether an article joins the next word, as in l'opacité and dell'aorta."""
        return self in (Language.FRENCH, Language.ITALIAN)


@dataclass(frozen=True, eq=False)
class Words:
    code: str
    stop_words: frozenset[str]
    """Snowball's list as NLTK has it."""
    kept: Mapping[str, str]
    """Each word that the clinical recipe keeps, with its term."""
    negation_and_side: frozenset[str]
    plurals: Mapping[str, str]


@cache
def words_of(language: Language) -> Words:
    from bm25s import stopwords

    entry = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))[language]
    listed = frozenset(getattr(stopwords, f"STOPWORDS_{language.name}"))
    vital = f"{entry['negation']} {entry['side']}"
    families = [family.split("/") for family in f"{vital} {entry['other']}".split()]
    kept = {form: family[0] for family in families for form in family}
    bare = {without_accents(form): term for form, term in kept.items()}
    return Words(
        entry["code"],
        listed | set(map(without_accents, listed)),
        kept | {form: term for form, term in bare.items() if form not in listed},
        frozenset(vital.replace("/", " ").split()),
        entry.get("plurals", {}),
    )


def without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def stemmer(language: Language, seen: Iterable[str] = ()) -> Callable[[str], str]:
    """Snowball stems. A word typed without its accents joins its twin among those `seen`."""
    from Stemmer import Stemmer

    words, snowball = words_of(language), Stemmer(language.value, 0).stemWord
    plurals, taken = tuple(words.plurals), set(words.kept.values())

    def stem(word: str) -> str:
        if word.endswith(plurals) and len(word) > 4:
            ending = next(ending for ending in plurals if word.endswith(ending))
            word = word.removesuffix(ending) + words.plurals[ending]
        cut: str = snowball(word)
        return word if cut in taken else cut  # Spanish "sino" is not "sin"

    accented = sorted(word for word in seen if not word.isascii() and word not in words.kept)
    twins = {stem(without_accents(word)): stem(word) for word in accented}

    def normal_form(word: str) -> str:
        cut = words.kept.get(word) or stem(word)
        return twins.get(cut, cut) if word not in words.kept else cut

    return normal_form


def spread_sample(texts: Sequence[str], documents: int, characters: int) -> str:
    """The openings of documents from all over a corpus, as one text."""
    chosen = texts[:: len(texts) // documents + 1]
    return " ".join(text[: characters // len(chosen)] for text in chosen)


def likely_language(texts: Sequence[str]) -> Language:
    """The language whose function words fill most of a sample of the texts. In doubt, English."""
    sample = spread_sample(texts, _SAMPLED_DOCUMENTS, _SAMPLED_CHARACTERS)
    written = re.findall(r"\b[^\W\d_]+\b", _BORROWED.sub("", typed_plainly(sample)))
    # Among small letters, LE, MI and DES are abbreviations.
    is_loud = sum(map(str.isupper, written)) > 0.8 * len(written)
    words = [word.lower() for word in written if is_loud or not word.isupper()]
    english = sum(word in _ENGLISH for word in words)

    def evidence(language: Language) -> tuple[int, int]:
        """All its marking words, if enough of them are not English too; then the vital ones."""
        known = words_of(language)
        found = [word for word in words if word in known.stop_words or word in known.kept]
        own = [word for word in found if word not in _ENGLISH and word not in _ALSO_ENGLISH]
        enough = len(set(own)) > 1 and max(map(len, own)) > 1
        enough &= len(own) >= _LEAST_SHARE * len(words) and len(found) > english
        return len(found) * enough, sum(word in known.negation_and_side for word in own)

    found = {language: evidence(language) for language in Language if language != Language.ENGLISH}
    best = max(found, key=found.__getitem__)
    return best if found[best][0] else Language.ENGLISH
