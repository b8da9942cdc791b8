"""Text to four sparse matrices, beside the usual ways of doing it."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import chain

import bm25s
import numpy as np
import Stemmer
from nltk.stem import PorterStemmer
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

import core
from core.matrices.weights import Weighting
from core.recipes.recipe import StopList
from core.recipes.stop_words import stop_words

from .corpora import DATA, real_chest_reports, reports, with_typing_errors
from .timing import best, header, row

_STOP_WORDS = stop_words(StopList.NLTK)


def ours(texts: list[str], recipe: str, negation: bool = False) -> object:
    analysis = core.analyze(texts, recipe, negation=negation)
    return [analysis.matrix(weighting) for weighting in Weighting]


def count_vectorizer(texts: list[str], cached: bool) -> object:
    stem: Callable[[str], str] = cache(PorterStemmer().stem) if cached else PorterStemmer().stem
    words = re.compile(r"\w+").findall
    vectorizer = CountVectorizer(
        analyzer=lambda text: [
            stem(word) for word in words(text.lower()) if word not in _STOP_WORDS
        ]
    )
    return _weightings(vectorizer.fit_transform(texts))


def bm25s_tokenize(texts: list[str]) -> object:
    ids, _ = bm25s.tokenize(
        texts,
        token_pattern=r"\w+",
        stopwords=list(_STOP_WORDS),
        stemmer=Stemmer.Stemmer("porter"),
        show_progress=False,
    )
    columns = np.fromiter(chain.from_iterable(ids), np.int32)
    counts = sparse.csr_matrix((np.ones_like(columns), columns, np.cumsum([0, *map(len, ids)])))
    counts.sum_duplicates()
    return _weightings(counts)


def _weightings(counts: sparse.csr_matrix) -> object:
    tf = normalize(counts, "l1")
    tfidf = tf.copy()
    tfidf.data *= np.log10(counts.shape[0] / np.bincount(counts.indices).clip(1))[tf.indices]
    return counts.sign(), counts, tf, tfidf


def main() -> None:
    header("Corpus", "Faster peer, s", "Primer", "Clinical", "Negation on / off")
    corpora: dict[str, Callable[[], list[str]]] = {
        "100,000 reports": lambda: reports(100_000),
        "1,000 long reports": lambda: reports(1_000, 100),
        "100,000 single sentences": lambda: reports(100_000, 1),
        "20,000 with typing errors": lambda: with_typing_errors(reports(20_000)),
        "4,000 reports": lambda: reports(4_000),
        "The built-in reports": lambda: core.load_sample("reports").texts,
    }
    if DATA.is_dir():
        corpora["The real chest reports"] = real_chest_reports
    for name, build in corpora.items():
        texts = build()
        repeats = 2 if len(texts) > 5_000 else 5
        peers = partial(bm25s_tokenize, texts), partial(count_vectorizer, texts, True)
        peer = min(best(work, repeats) for work in peers)
        primer, clinical, negation = (
            best(partial(ours, texts, recipe, marked), repeats)
            for recipe, marked in (("primer", False), ("clinical", False), ("clinical", True))
        )
        ratios = (peer / primer, peer / clinical, negation / clinical)
        row(name, peer, *(f"{ratio:.1f}×" for ratio in ratios))

    header("Corpus", "Stemming each token, s", "Primer", "Clinical")
    texts = reports(4000)
    plain = best(partial(count_vectorizer, texts, False), 1)
    times = (best(partial(ours, texts, recipe), 5) for recipe in ("primer", "clinical"))
    row("4,000 reports", plain, *(f"{plain / each:.0f}×" for each in times))
