"""Logistic regression for many labels: scikit-learn's objective and tolerance, reached sooner.

A rare label's weights bend the loss far less than a common one's, which costs scikit-learn's
Newton-CG many inner steps. Here each weight's step is scaled by its own curvature.
"""

from collections.abc import Callable
from typing import Self

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints
from ..representations.protocol import Matrix

_TOLERANCE = 1e-4
_MOST_STEPS = 100
_MOST_RISE = 3
_STRIDES = [0.5**halvings for halvings in range(20)]


class ManyLabels:
    """With the names of scikit-learn's estimators, so that it can stand in for one."""

    def __init__(self, penalty_c: float) -> None:
        self._penalty = 1 / penalty_c

    def fit(self, values: Matrix, truth: Ints) -> Self:
        self.classes_, truth = np.unique(truth, return_inverse=True)
        weights = _minimum(_Loss(values, truth, self._penalty))
        self.coef_, self.intercept_ = weights[:-1].T.astype(float), weights[-1].astype(float)
        return self

    def predict(self, values: Matrix) -> Ints:
        return np.asarray(self.classes_[np.argmax(values @ self.coef_.T + self.intercept_, axis=1)])


class _Loss:
    """Weights have a column for each label, and a row for each term and then the intercept."""

    def __init__(self, values: Matrix, truth: Ints, penalty: float) -> None:
        beside = sparse.hstack if sparse.issparse(values) else np.hstack
        self.rows: Matrix = beside([values, np.ones((len(truth), 1))], dtype=np.float32)
        self.truth, self._right = truth, (np.arange(len(truth)), truth)
        self._penalties = np.array([[penalty]] * values.shape[1] + [[0]], np.float32)

    def at(self, weights: Floats) -> tuple[float, Floats]:
        """The loss, and each row's chances of each label."""
        scores = self.rows @ weights
        scores -= scores.max(axis=1, keepdims=True)
        chances = np.exp(scores)
        totals = chances.sum(axis=1)
        chances /= totals[:, None]
        misfit = (np.log(totals) - scores[self._right]).sum(dtype=float)
        return misfit + (self._penalties * weights**2).sum(dtype=float) / 2, chances

    def gradient(self, weights: Floats, chances: Floats) -> Floats:
        errors = chances.copy()
        errors[self._right] -= 1
        return np.asarray(self.rows.T @ errors + self._penalties * weights)

    def bend(self, direction: Floats, chances: Floats) -> Floats:
        """The Hessian times `direction`."""
        changes = self.rows @ direction
        changes -= np.einsum("ij,ij->i", changes, chances)[:, None]
        changes *= chances
        return np.asarray(self.rows.T @ changes + self._penalties * direction)

    def preconditioner(self, chances: Floats) -> Callable[[Floats], Floats]:
        """Divides by the Hessian's diagonal, as it would be with each label's terms centred."""
        doubts = chances * (1 - chances)
        sums = self.rows.T @ doubts
        totals = sums[-1] + 1e-6
        means = sums[:-1] / totals
        squares = self.rows**2 if isinstance(self.rows, np.ndarray) else self.rows.power(2)
        curvatures = ((squares.T @ doubts)[:-1] - sums[:-1] * means).clip(0) + self._penalties[:-1]

        def scaled(slopes: Floats) -> Floats:
            terms = (slopes[:-1] - means * slopes[-1]) / curvatures
            return np.vstack([terms, slopes[-1] / totals - np.einsum("ij,ij->j", means, terms)])

        return scaled


def _minimum(loss: _Loss) -> Floats:
    counts = np.bincount(loss.truth)
    weights: Floats = np.zeros((loss.rows.shape[1], len(counts)), np.float32)
    weights[-1] = np.log(counts)
    value, chances = loss.at(weights)
    for _ in range(_MOST_STEPS):
        gradient = loss.gradient(weights, chances)
        if np.abs(gradient).max() <= _TOLERANCE * len(loss.truth):
            break
        step, before = _reined_in(_newton_step(loss, gradient, chances), loss, gradient), value
        for stride in _STRIDES:
            value, chances = loss.at(weights + stride * step)
            if value < before:
                break
        else:
            break  # single precision can tell no better place
        weights += stride * step
    return weights


def _reined_in(step: Floats, loss: _Loss, gradient: Floats) -> Floats:
    """A rare label's step overshoots, and shortening every label's for it would waste theirs."""
    shorter: Floats = step * (_MOST_RISE / (loss.rows @ step).max(axis=0).clip(_MOST_RISE))
    return shorter if np.vdot(gradient, shorter) < 0 else step


def _newton_step(loss: _Loss, gradient: Floats, chances: Floats) -> Floats:
    """By conjugate gradients, until half of the slope is accounted for."""
    scaled = loss.preconditioner(chances)
    step, left = np.zeros_like(gradient), -gradient
    direction = scaled(left)
    size = first = np.vdot(left, direction)
    for _ in range(_MOST_STEPS):
        bend = loss.bend(direction, chances)
        length = size / np.vdot(direction, bend)
        step += length * direction
        left -= length * bend
        steepest = scaled(left)
        before, size = size, np.vdot(left, steepest)
        if size < first / 4:
            break
        direction = steepest + size / before * direction
    return step
