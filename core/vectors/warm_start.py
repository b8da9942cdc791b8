"""The warm start: a first guess at the vectors, from counts of which words stand together.

Word2Vec in effect factorises the matrix of pointwise mutual information (Levy and Goldberg, 2014).
Factorising it directly gives in a moment what the first dozen epochs would find.
"""

import numpy as np
from scipy import sparse

from ..arrays import Floats
from ..job_queue import Progress
from .algebra import one_thread, unit
from .plan import Plan
from .training_text import TrainingText

_PAIRS_PER_WORD = 50
_WIDEST_WINDOW = 5
_CONTEXT_SMOOTHING = 0.75
_EXTRA_DIMENSIONS = 20
_ITERATIONS = 3


def co_occurrences(text: TrainingText, window: int) -> sparse.csr_matrix:
    """Words by words. A pair counts for less the further apart it stands, as in Word2Vec."""
    shape = (len(text.words),) * 2
    sentences = np.repeat(np.arange(text.sentence_count, dtype=np.int32), np.diff(text.offsets))
    pairs = sparse.csr_matrix(shape, dtype=np.float32)
    for distance in range(1, window + 1):
        together = sentences[distance:] == sentences[:-distance]
        weights = np.full(together.sum(), (window + 1 - distance) / window, np.float32)
        places = text.ids[distance:][together], text.ids[:-distance][together]
        pairs += sparse.csr_matrix((weights, places), shape)
    return pairs + pairs.T


def positive_pmi(pairs: sparse.csr_matrix) -> sparse.csr_matrix:
    """max(0, log of how much more often a pair occurs than chance would have it)."""
    totals = np.asarray(pairs.sum(axis=1)).ravel()
    chance = totals**_CONTEXT_SMOOTHING
    chance /= max(chance.sum(), 1e-12)
    result = pairs.copy()
    expected = np.repeat(totals, np.diff(pairs.indptr)) * chance[pairs.indices]
    result.data = np.maximum(np.log(pairs.data / expected), 0)
    result.eliminate_zeros()
    return result


def first_guess(text: TrainingText, plan: Plan, progress: Progress) -> Floats:
    """A row of length 1 for each word, or of zeros for a word that never has company."""
    from scipy import linalg

    # The guess follows from the text alone: chance only stands in for an exact, slow method.
    random = np.random.default_rng(0)
    dimensions, window = plan.dimensions, min(plan.window, _WIDEST_WINDOW)
    sample = text.sample(_PAIRS_PER_WORD * plan.most_words // window, random)
    matrix = positive_pmi(co_occurrences(sample, window))
    # Randomised SVD (Halko et al., 2011). Importing scikit-learn's outlasts a short training.
    width = min(len(text.words), dimensions + _EXTRA_DIMENSIONS)
    basis = random.standard_normal((len(text.words), width), np.float32)
    for _ in range(_ITERATIONS):
        progress(0, "Counting which words stand together")
        basis = matrix @ (matrix.T @ basis)
        with one_thread():
            basis = linalg.qr(basis, mode="economic", overwrite_a=True)[0]
    small = matrix.T @ basis
    with one_thread():
        squares, axes = linalg.eigh(small.T @ small)
        found = basis @ (axes * np.sqrt(np.abs(squares)))[:, ::-1][:, :dimensions]
    found[np.diff(matrix.indptr) == 0] = 0
    return unit(np.pad(found, [(0, 0), (0, dimensions - found.shape[1])]))
