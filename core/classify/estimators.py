"""The two models."""

import warnings
from enum import StrEnum
from typing import Any

import numpy as np
from scipy import sparse

from ..arrays import Ints
from ..representations.protocol import Matrix
from ..vectors.algebra import one_thread

PENALTY_C = 30.0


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
    """A fitted scikit-learn estimator."""
    from sklearn.dummy import DummyClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.naive_bayes import GaussianNB, MultinomialNB

    if truth.min() == truth.max() or not (sparse.issparse(values) or np.ptp(values, axis=0).any()):
        estimator = DummyClassifier()
    elif model == Model.LOGISTIC:
        # The same optimum as the default solver's, in a fraction of its time and memory.
        estimator = LogisticRegression(C=PENALTY_C, solver="newton-cg")
    else:
        # Word vectors hold negative numbers, which are not counts.
        estimator = MultinomialNB() if sparse.issparse(values) else GaussianNB()
    # More threads cost twice the processor time, and finish no sooner.
    with one_thread(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")
        return estimator.fit(values, truth)
