"""The two models."""

import warnings
from enum import StrEnum
from typing import Any

import numpy as np
from scipy import sparse

from ..arrays import Ints
from ..representations.protocol import Matrix
from ..vectors.algebra import one_thread
from .many_labels import ManyLabels

PENALTY_C = 30.0
_MANY_CLASSES = 20

# Many rare labels are no mistake here. Catching the warning around a fit is not safe among threads.
warnings.filterwarnings("ignore", "The number of unique classes")


class Model(StrEnum):
    LOGISTIC = "logistic"
    NAIVE_BAYES = "naive_bayes"

    @property
    def label(self) -> str:
        return "Logistic regression" if self == Model.LOGISTIC else "Naive Bayes"


def scale_for(model: Model, values: Matrix, occurrences: int) -> float:
    """One factor for a whole matrix, so that no weighting loses merely for its small numbers.

    Naive Bayes smooths by adding 1, so its values must add up to as much as the counts do.
    Logistic regression penalises large weights, so its rows get a mean squared length of 1.
    """
    cells = np.asarray(values.data if sparse.issparse(values) else values, float)
    if not cells.any():
        return 1.0
    if model == Model.LOGISTIC:
        return float(np.sqrt(values.shape[0] / np.square(cells).sum()))
    return float(occurrences / cells.sum()) if sparse.issparse(values) else 1.0


def fit_model(model: Model, values: Matrix, truth: Ints) -> Any:
    """A fitted estimator: scikit-learn's, or one that answers like them."""
    from sklearn.dummy import DummyClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.naive_bayes import GaussianNB, MultinomialNB

    if truth.min() == truth.max() or not (sparse.issparse(values) or np.ptp(values, axis=0).any()):
        estimator = DummyClassifier()
    elif model == Model.LOGISTIC and len(np.unique(truth)) > _MANY_CLASSES:
        estimator = ManyLabels(PENALTY_C)
    elif model == Model.LOGISTIC:
        # The same optimum as the default solver's, in a fraction of its time and memory.
        estimator = LogisticRegression(C=PENALTY_C, solver="newton-cg")
    else:
        # Word vectors hold negative numbers, which are not counts.
        estimator = MultinomialNB() if sparse.issparse(values) else GaussianNB()
    # More threads cost twice the processor time, and finish no sooner.
    with one_thread():
        return estimator.fit(values, truth)


def held_out_answers(
    model: Model, seen: Matrix, truth: Ints, unseen: Matrix, occurrences: int
) -> Ints:
    scale = scale_for(model, seen, occurrences)
    if model == Model.LOGISTIC and sparse.issparse(seen):
        merge = _merging(seen)
        seen, unseen = seen @ merge, unseen @ merge
    return np.asarray(fit_model(model, seen * scale, truth).predict(unseen * scale))


def _merging(values: sparse.csr_matrix) -> sparse.csr_matrix:
    """Old columns by new: the terms that one document alone has become a single column.

    Logistic regression gives such terms weights in proportion to their values, so its answers
    stay the same. With pairs of words, about half of the columns go.
    """
    cells, columns = values.tocoo(), values.shape[1]
    alone = np.bincount(cells.col, minlength=columns)[cells.col] == 1
    rows, terms, weights = cells.row[alone], cells.col[alone], cells.data[alone].astype(float)
    targets, factors = np.arange(columns), np.ones(columns)
    targets[terms] = columns + rows
    factors[terms] = weights / np.sqrt(np.bincount(rows, weights**2))[rows]
    targets = np.unique(targets, return_inverse=True)[1]
    return sparse.csr_matrix((factors, (np.arange(columns), targets)))
