"""Stemmers and lemmatisers: each takes a lower-case word to the form that its relatives share."""

from collections.abc import Callable, Iterable
from threading import Lock

from ..errors import UserError
from .languages import Language, stemmer
from .lemmas import clinical_lemma
from .optional_models import WORDNET
from .porter import porter_stemmer
from .recipe import Normaliser

_WORDNET_LOADING = Lock()


def normaliser(
    kind: Normaliser, language: Language = Language.ENGLISH, seen: Iterable[str] = ()
) -> Callable[[str], str]:
    if language != Language.ENGLISH and kind != Normaliser.NONE:
        return stemmer(language, seen)
    if kind == Normaliser.PORTER:
        return porter_stemmer()
    if kind == Normaliser.SNOWBALL:
        from nltk.stem import SnowballStemmer

        return SnowballStemmer("english").stem  # type: ignore[no-any-return]
    if kind == Normaliser.WORDNET:
        return _wordnet_lemmatiser()
    # Lemmas in context are set token by token; this serves for a word on its own.
    return str if kind == Normaliser.NONE else clinical_lemma


def _wordnet_lemmatiser() -> Callable[[str], str]:
    WORDNET.require()
    from nltk.stem import WordNetLemmatizer

    lemmatize = WordNetLemmatizer().lemmatize
    with _WORDNET_LOADING:  # NLTK loads its data on first use, which is not safe in threads
        try:
            lemmatize("words")
        except (LookupError, OSError):
            raise UserError(
                "NLTK refuses WordNet data that is incomplete, linked or writable by others. "
                f"Remove it and install it again with: {WORDNET.command}"
            ) from None

    def lemma(word: str) -> str:
        """WordNet needs a part of speech: try the word as a noun, then as a verb."""
        noun: str = lemmatize(word, "n")
        return noun if noun != word else lemmatize(word, "v")

    return lemma
