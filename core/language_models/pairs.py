"""Pairs of statements, scored by four methods that each know only the built-in reports or less.

So a pair's scores do not depend on the other pairs, or on the user's documents.
"""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from math import log

import numpy as np

from ..arrays import Floats
from ..corpus.documents import as_corpus
from ..corpus.samples import REPORTS_SAMPLE, load_sample
from ..matrices.counts import Vocabulary, count
from ..recipes.recipe import Recipe
from ..recipes.tokens import tokenize
from ..vectors.algebra import unit
from ..vectors.reference import reference_tokens
from ..vectors.training import train_vectors
from ..vectors.words import WordVectors
from .encoding import encode
from .sequences import vector_table

ALIKE = 0.5
"""From this cosine up, a method is said to take two statements for the same. A rough line."""


class Scorer(StrEnum):
    TFIDF = "TF-IDF"
    NEGATION = "TF-IDF with negation"
    WORD2VEC = "Averaged Word2Vec"
    TRANSFORMER = "Transformer"


@dataclass(frozen=True)
class Pair:
    first: str
    second: str
    kind: str = "Your pair"
    same: bool | None = None
    """Whether they mean the same, where that is known."""

    def is_noticed(self, cosine: float) -> bool | None:
        return None if self.same is None else (round(cosine, 2) >= ALIKE) == self.same


PAIRS = (
    Pair("Small hepatic cyst.", "Tiny liver cyst.", "Synonyms", True),
    Pair("Cerebral hemorrhage.", "Bleeding in the brain.", "Everyday words", True),
    Pair("Pneumothorax.", "No pneumothorax.", "A negation", False),
    Pair("Left effusion, right nodule.", "Right effusion, left nodule.", "Swapped sides", False),
    Pair("Solid lung nodule, 4 mm.", "Solid lung nodule, 4 cm.", "Another size", False),
    Pair("Pleural effusion.", "Torn meniscus.", "Unrelated", False),
)


def score(pair: Pair, scorer: Scorer) -> float | None:
    """The cosine, or None if the method knows no word of one of the statements."""
    rows = _rows([pair.first, pair.second], scorer)
    return float(np.prod(unit(rows), axis=0).sum()) if rows.any(axis=1).all() else None


@cache
def built_in_scores(scorer: Scorer) -> list[float | None]:
    return [score(pair, scorer) for pair in PAIRS]


def unknown_words(pair: Pair) -> list[str]:
    """Those that Word2Vec leaves out."""
    terms = (term for text in (pair.first, pair.second) for term in _terms(text, False))
    return [term for term in dict.fromkeys(terms) if _word_vectors().row(term) is None]


def _rows(texts: list[str], scorer: Scorer) -> Floats:
    if scorer == Scorer.TRANSFORMER:
        return encode(texts)
    negation = scorer == Scorer.NEGATION
    counts = [Counter(_terms(text, negation)) for text in texts]
    terms = sorted(set().union(*counts))
    rows = np.array([[each[term] for term in terms] for each in counts], float)
    if scorer == Scorer.WORD2VEC:
        return np.asarray(rows @ vector_table(_word_vectors().vectors, terms))
    # A term that the reports lack is as rare as can be.
    frequencies, documents = _document_frequencies(negation), len(load_sample(REPORTS_SAMPLE))
    return np.asarray(rows * [log(documents / frequencies.get(term, 1)) for term in terms])


def _terms(text: str, negation: bool) -> list[str]:
    tokens = tokenize(as_corpus([text]), Recipe(negation=negation))
    return [tokens.terms[term] for term in tokens.kept.ids]


@cache
def _document_frequencies(negation: bool) -> dict[str, int]:
    counts = count(reference_tokens(Recipe(negation=negation)), Vocabulary())
    return dict(zip(counts.terms, counts.document_frequency.tolist(), strict=True))


@cache
def _word_vectors() -> WordVectors:
    """Those that the Word vectors page shows for the opening statements."""
    return train_vectors(tokenize(load_sample("statements"), Recipe()), reference=True)
