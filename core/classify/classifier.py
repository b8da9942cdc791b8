"""One model trained on all of a task's documents: its strongest terms, and its reasons.

Both models are linear: a class's score is its intercept plus each term's value times its weight.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, largest
from ..choices import choose, member
from ..corpus.documents import as_corpus
from ..job_queue import Progress, quietly, turn
from ..matrices.counts import count_in_columns
from ..matrices.occurrences import term_spans
from ..matrices.weights import Formula, Weighting, weigh
from ..recipes.recipe import Recipe
from ..recipes.tokens import tokenize
from ..representations.basis import Basis
from .estimators import Model, fit_model, scale_for
from .task import Task, task_analysis

_MARKED = 15


@dataclass(frozen=True)
class Prediction:
    probabilities: dict[str, float]
    """Likeliest first."""
    shares: dict[str, float]
    """Each known term's push towards the likeliest class and away from the next, largest first."""
    head_start: float
    """With the shares, it adds up to ln(likeliest probability / next probability)."""
    unknown: list[str]
    spans: list[tuple[int, int]]
    """Where the terms with the largest shares stand in the statement."""

    @property
    def label(self) -> str:
        return next(iter(self.probabilities))

    @property
    def lead(self) -> float:
        """The log-odds of the likeliest class against the next."""
        return self.head_start + sum(self.shares.values())

    @property
    def runner_up(self) -> str:
        return list(self.probabilities)[1]


@dataclass(frozen=True, eq=False, repr=False)
class Classifier:
    classes: list[str]
    terms: list[str]
    weights: Floats
    """Classes by terms. A term's weights add up to 0, so a positive one speaks for its class."""
    intercepts: Floats
    recipe: Recipe
    ngrams: tuple[int, int]
    weighting: Weighting
    formula: Formula
    idf: Floats

    def strongest_terms(self, label: str, count: int = 15) -> dict[str, float]:
        weights = choose("label", label, dict(zip(self.classes, self.weights, strict=True)))
        best = largest(weights, count)
        return {self.terms[term]: float(weights[term]) for term in best if weights[term] > 1e-9}

    def predict(self, text: str) -> Prediction:
        from scipy.special import softmax

        tokens = tokenize(as_corpus([text]), self.recipe)
        counts, unknown = count_in_columns(tokens, self.ngrams, self.terms)
        known, row = counts.indices, weigh(counts, self.weighting, self.formula, self.idf)
        parts = self.weights[:, known] * row.toarray()[0, known]
        scores = self.intercepts + parts.sum(axis=1)
        order, chances = largest(scores, len(scores)), softmax(scores)
        pushes = parts[order[0]] - parts[order[1]]
        shares = {
            self.terms[known[at]]: float(pushes[at]) for at in largest(np.abs(pushes), len(pushes))
        }
        return Prediction(
            {self.classes[at]: float(chances[at]) for at in order},
            shares,
            float(self.intercepts[order[0]] - self.intercepts[order[1]]),
            unknown,
            sorted(span for term in list(shares)[:_MARKED] for span in term_spans(tokens, 0, term)),
        )


def train_classifier(
    task: Task, model: str = "logistic", weighting: str = "tfidf", progress: Progress = quietly
) -> Classifier:
    model, weighting = member(Model, model), member(Weighting, weighting)
    analysis = task_analysis(task, None, task.analysis.vocabulary.ngrams)
    basis = Basis(analysis, np.ones(len(task.rows), bool))
    values = basis.weights(weighting, np.arange(len(task.rows)))
    scale = scale_for(model, values, basis.occurrences)
    with turn(progress):
        fitted = fit_model(model, values * scale, task.truth)
    if model == Model.NAIVE_BAYES:
        weights, intercepts = fitted.feature_log_prob_, fitted.class_log_prior_
    elif len(task.classes) > 2:
        weights, intercepts = fitted.coef_, fitted.intercept_
    else:
        # For two classes scikit-learn keeps only the second's lead over the first.
        weights, intercepts = fitted.coef_ * [[0], [1]], fitted.intercept_ * [0, 1]
    return Classifier(
        task.classes,
        basis.terms,
        (weights - weights.mean(axis=0)) * scale,
        intercepts,
        task.analysis.tokens.recipe,
        task.analysis.vocabulary.ngrams,
        weighting,
        analysis.formula,
        basis.idf,
    )
