"""One dense vector a document: the average of its word vectors, or Doc2Vec."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints
from ..language_models.sequences import vector_table
from ..matrices.analysis import Analysis
from ..vectors.algebra import centred, unit
from ..vectors.training_text import LONGEST_SENTENCE
from ..vectors.words import WordVectors
from .similarity import Rows, Similarity, checked_rows, from_shares

_DOC2VEC_WORDS = 150_000
_DOC2VEC_DOCUMENTS = 3000
_DOC2VEC_EPOCHS = 20


@dataclass(frozen=True, eq=False, repr=False)
class Doc2Vec:
    vectors: Floats
    """One for each row that was asked for."""
    documents: int
    """How many documents were learnt from."""
    words: int


def document_vectors(
    analysis: Analysis, words: WordVectors, weighting: str = "count", rows: Rows | None = None
) -> Floats:
    """The weighted mean of each document's word vectors. Terms without a vector are left out."""
    weights, table, _ = _weights(analysis, words, weighting, rows)
    sums = weights @ table.any(axis=1).astype(float)
    means: Floats = (weights @ table) / np.where(sums, sums, 1)[:, None]
    return means


def vector_similarity(
    analysis: Analysis, words: WordVectors, first: int, second: int, weighting: str = "count"
) -> Similarity:
    """A term's share is how far it points towards the other document, halved for each side."""
    weights, table, columns = _weights(analysis, words, weighting, [first, second])
    sums = weights @ table
    lengths = np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)
    shares = (weights.toarray() / lengths * (unit(sums)[::-1] @ table.T)).mean(axis=0)
    return from_shares(analysis, columns[shares != 0], shares[shares != 0])


def vector_cosines(vectors: Floats) -> Floats:
    table: Floats = np.clip(unit(vectors) @ unit(vectors).T, -1, 1)
    return table


def doc2vec(
    analysis: Analysis,
    rows: Rows | None = None,
    seed: int = 1,
    progress: Callable[[float], object] = lambda share: None,
) -> Doc2Vec:
    """PV-DBOW (Le and Mikolov 2014), trained on `rows` and a bounded sample of the others."""
    from gensim.models import doc2vec as gensim

    asked, stream = checked_rows(analysis, rows), analysis.tokens.kept
    offsets, sizes = stream.document_offsets, np.diff(stream.document_offsets)
    random = np.random.default_rng(seed)
    others = random.permutation(np.setdiff1d(np.flatnonzero(sizes), asked))[:_DOC2VEC_DOCUMENTS]
    others = others[np.cumsum(sizes[others]) + sizes[asked].sum() <= _DOC2VEC_WORDS]
    read = np.union1d(asked[sizes[asked] > 0], others)
    model = gensim.Doc2Vec(dm=0, vector_size=64, min_count=1, sample=0, seed=seed, workers=1)
    vectors = np.zeros((len(asked), model.vector_size))
    if not len(read):
        return Doc2Vec(vectors, 0, 0)

    terms, words = np.array(analysis.tokens.terms, object), int(sizes[read].sum())
    pieces = [
        gensim.TaggedDocument(
            terms[stream.ids[start : min(start + LONGEST_SENTENCE, offsets[row + 1])]].tolist(),
            [tag],
        )
        for tag, row in enumerate(read.tolist())
        for start in range(offsets[row], offsets[row + 1], LONGEST_SENTENCE)
    ]
    model.build_vocab(pieces)
    # Fewer passes over a few very long documents keep the time bounded.
    longest = max(1, int(_DOC2VEC_EPOCHS * _DOC2VEC_WORDS * max(1, len(asked) / 100) / words))
    rates = np.linspace(0.05, 0.001, min(_DOC2VEC_EPOCHS, longest) + 1)
    for done, (start, end) in enumerate(pairwise(rates), 1):
        shuffled = [pieces[at] for at in random.permutation(len(pieces))]
        model.train(
            shuffled, total_examples=len(pieces), epochs=1, start_alpha=start, end_alpha=end
        )
        progress(done / (len(rates) - 1))
    # All vectors drift one way in training, which would make every cosine high.
    learnt = centred(model.dv.vectors) if len(read) > 2 else model.dv.vectors
    has_words = sizes[asked] > 0
    vectors[has_words] = learnt[np.searchsorted(read, asked[has_words])]
    return Doc2Vec(vectors, len(read), words)


def _weights(
    analysis: Analysis, words: WordVectors, weighting: str, rows: Rows | None
) -> tuple[sparse.csr_matrix, Floats, Ints]:
    """The documents' weights in just the columns that they use, a vector for each, and which."""
    weights = analysis.matrix(weighting, checked_rows(analysis, rows)).astype(float)
    columns = np.unique(weights.indices)
    table = vector_table(words.vectors, [analysis.terms[at] for at in columns.tolist()])
    return weights[:, columns], table, columns
