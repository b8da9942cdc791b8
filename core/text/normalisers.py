"""Stemmers and lemmatisers: each takes a lower-case word to the form that its relatives share."""

from collections.abc import Callable

from .lemmas import clinical_lemma
from .porter import porter_stemmer
from .recipe import Normaliser


def normaliser(kind: Normaliser) -> Callable[[str], str]:
    if kind == Normaliser.PORTER:
        return porter_stemmer()
    if kind == Normaliser.SNOWBALL:
        from nltk.stem import SnowballStemmer

        return SnowballStemmer("english").stem  # type: ignore[no-any-return]
    return str if kind == Normaliser.NONE else clinical_lemma
