"""The ways to measure a cosine, and the results of each on a desk."""

from enum import StrEnum

from core.arrays import Floats
from core.compare.similarity import (
    Similarity,
    cosines,
    document_vectors,
    similarity,
    vector_similarity,
)
from core.compare.similarity import cosine_table as vector_cosines
from core.matrices.weights import Weighting
from core.representations.doc2vec import Doc2Vec, doc2vec

from ..state.desk import Desk
from ..vectors.trained import progress_bar, vectors_of


class Measure(StrEnum):
    BINARY = "Binary"
    COUNT = "Count"
    TF = "TF"
    TFIDF = "TF-IDF"
    VECTORS = "Word vectors"
    WEIGHTED_VECTORS = "Word vectors × TF-IDF"
    DOC2VEC = "Doc2Vec"


WEIGHTINGS = {Measure(weighting.label): weighting for weighting in Weighting}
AVERAGES = {Measure.VECTORS: Weighting.COUNT, Measure.WEIGHTED_VECTORS: Weighting.TFIDF}


def cosine_table(desk: Desk, measure: Measure, rows: range) -> Floats:
    analysis = desk.analysis()
    if measure in WEIGHTINGS:
        return desk.remember(
            f"cosines-{measure}",
            (analysis, rows),
            lambda: cosines(analysis, WEIGHTINGS[measure], rows),
        )
    if measure == Measure.DOC2VEC:
        return vector_cosines(trained_doc2vec(desk, rows).vectors)
    words = vectors_of(desk)
    return desk.remember(
        f"cosines-{measure}",
        (analysis, rows, words),
        lambda: vector_cosines(document_vectors(analysis, words, AVERAGES[measure], rows)),
    )


def explained(desk: Desk, measure: Measure, rows: range, first: int, second: int) -> Similarity:
    """`first` and `second` are places in `rows`. Doc2Vec has no shares to give."""
    pair = rows[first], rows[second]
    if measure in WEIGHTINGS:
        return similarity(desk.analysis(), *pair, WEIGHTINGS[measure])
    if measure in AVERAGES:
        return vector_similarity(desk.analysis(), vectors_of(desk), *pair, AVERAGES[measure])
    return Similarity(float(cosine_table(desk, measure, rows)[first, second]), {})


def trained_doc2vec(desk: Desk, rows: range) -> Doc2Vec:
    seed = desk.settings.training.seed

    def train() -> Doc2Vec:
        with progress_bar("Training Doc2Vec") as progress:
            return doc2vec(desk.analysis(), rows, seed, progress)

    return desk.remember("doc2vec", (desk.tokens(), rows, seed), train)
