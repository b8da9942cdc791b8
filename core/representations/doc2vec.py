"""Doc2Vec: a document as one vector, which a small network learns by guessing its words."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..arrays import Floats, Ints
from ..job_queue import Progress, quietly, turn
from ..matrices.analysis import Analysis
from ..messages import counted
from ..vectors.algebra import centred
from ..vectors.plan import ENOUGH_TEXT
from ..vectors.training_text import LONGEST_SENTENCE
from .basis import Basis, Rows, checked_rows
from .protocol import Encoded, Explanation, Family

_MOST_WORDS = 150_000
_MOST_DOCUMENTS = 3000
_MOST_EPOCHS = 20


@dataclass(frozen=True, eq=False, repr=False)
class Doc2Vec:
    vectors: Floats
    """One for each row that was asked for."""
    documents: int
    """How many documents were learnt from."""
    words: int


@dataclass(frozen=True)
class LearntWhole:
    name = "doc2vec"
    label = "Doc2Vec"
    family = Family(
        "Doc2Vec",
        "A small network learns one vector for each document, by guessing its words.",
        classifies=False,
    )
    ready = True

    def encode(self, basis: Basis, documents: Ints, progress: Progress) -> Encoded:
        with turn(progress):
            learnt = doc2vec(basis.analysis, documents, basis.training.seed, progress)
        text = f"{counted(learnt.words, 'word')} in {counted(learnt.documents, 'document')}"
        thin = ": too few to trust" * (learnt.words < ENOUGH_TEXT)
        return Encoded(learnt.vectors, f"Doc2Vec learnt from {text}{thin}.")

    def explain(self, basis: Basis, first: int, second: int) -> Explanation:
        reason = "Doc2Vec learns each vector whole, so its score cannot be split into terms."
        return Explanation({}, reason)


def doc2vec(
    analysis: Analysis,
    rows: Rows | None = None,
    seed: int = 1,
    progress: Progress = quietly,
) -> Doc2Vec:
    """PV-DBOW (Le and Mikolov 2014), trained on `rows` and a bounded sample of the others."""
    from gensim.models import doc2vec as gensim

    asked, stream = checked_rows(analysis, rows), analysis.tokens.kept
    offsets, sizes = stream.document_offsets, np.diff(stream.document_offsets)
    random = np.random.default_rng(seed)
    others = random.permutation(np.setdiff1d(np.flatnonzero(sizes), asked))[:_MOST_DOCUMENTS]
    others = others[np.cumsum(sizes[others]) + sizes[asked].sum() <= _MOST_WORDS]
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
    longest = max(1, int(_MOST_EPOCHS * _MOST_WORDS * max(1, len(asked) / 100) / words))
    rates = np.linspace(0.05, 0.001, min(_MOST_EPOCHS, longest) + 1)
    for done, (start, end) in enumerate(pairwise(rates), 1):
        shuffled = [pieces[at] for at in random.permutation(len(pieces))]
        model.train(
            shuffled, total_examples=len(pieces), epochs=1, start_alpha=start, end_alpha=end
        )
        progress(done / (len(rates) - 1), f"Epoch {done} of {len(rates) - 1}")
    # All vectors drift one way in training, which would make every cosine high.
    learnt = centred(model.dv.vectors) if len(read) > 2 else model.dv.vectors
    has_words = sizes[asked] > 0
    vectors[has_words] = learnt[np.searchsorted(read, asked[has_words])]
    return Doc2Vec(vectors, len(read), words)
