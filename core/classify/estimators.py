"""The two models, and the features that they learn from. All is fitted on training rows alone."""

import warnings
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints
from ..matrices.counts import Counts, choose_columns
from ..matrices.weights import Formula, Weighting, inverse_document_frequency, weigh
from ..recipes.tokens import Tokens, tokenize
from ..vectors.algebra import one_thread
from .task import Task

PENALTY_C = 30.0


class Model(StrEnum):
    LOGISTIC = "logistic"
    NAIVE_BAYES = "naive_bayes"

    @property
    def label(self) -> str:
        return "Logistic regression" if self == Model.LOGISTIC else "Naive Bayes"


@dataclass(frozen=True, eq=False, repr=False)
class Features:
    """The columns and the IDF that some training documents give."""

    columns: Ints
    idf: Floats
    formula: Formula

    def of(self, counts: sparse.csr_matrix, weighting: Weighting) -> sparse.csr_matrix:
        return weigh(counts[:, self.columns], weighting, self.formula, self.idf)


def task_tokens(task: Task, negation: bool | None = None) -> Tokens:
    """The tokens of the task's documents. Tokenizing learns nothing, so it precedes the folds."""
    tokens = task.analysis.tokens
    recipe = tokens.recipe if negation is None else replace(tokens.recipe, negation=negation)
    if recipe == tokens.recipe and len(task.rows) == len(tokens.corpus):
        return tokens
    return tokenize(tokens.corpus.select(task.rows.tolist()), recipe)


def fit_features(task: Task, training: Counts) -> Features:
    vocabulary, formula = task.analysis.vocabulary, task.analysis.formula
    most = min(vocabulary.max_terms or task.most_terms, task.most_terms)
    columns = choose_columns(training, replace(vocabulary, max_terms=most))
    frequency = training.document_frequency[columns]
    return Features(
        columns, inverse_document_frequency(frequency, training.matrix.shape[0], formula), formula
    )


def scale_for(model: Model, values: sparse.csr_matrix | Floats, occurrences: int) -> float:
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


def fit_model(model: Model, values: sparse.csr_matrix | Floats, truth: Ints) -> Any:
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
