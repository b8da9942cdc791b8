"""Cross-validation: each fold in turn is held out, and all that learns is fitted on the others."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import numpy as np
from scipy import sparse

from ..arrays import Ints
from ..job_queue import Progress, quietly, side_by_side, turn
from ..representations.basis import Basis
from ..representations.protocol import Matrix, Representation
from ..vectors.algebra import one_thread, unit
from ..vectors.options import Training
from .estimators import held_out_answers
from .scores import HEADLINE, MATRIX_METHODS, Method, Score
from .task import Task, task_analysis


@dataclass(frozen=True, eq=False, repr=False)
class _Fit:
    method: Method
    fold: int
    answers: Ints
    capped: bool


def cross_validate(task: Task, method: Method = HEADLINE) -> Score:
    return compare_methods(task, [method])[0]


def compare_methods(
    task: Task, methods: Sequence[Method] = MATRIX_METHODS, progress: Progress = quietly
) -> list[Score]:
    """A score for each method, all on the same folds."""
    predicted = {method: np.zeros(len(task.rows), np.uint8) for method in methods}
    capped: set[Method] = set()
    done, total = 0, len(predicted) * task.fold_count

    def report(share: float = 0, step: str = "") -> None:
        progress(done / total, step or f"{done} of {total} models")

    with turn(progress), one_thread():
        jobs = _jobs(task, list(predicted), report)
        for fit in side_by_side(jobs, task.limits.threads, report):
            predicted[fit.method][task.folds == fit.fold] = fit.answers
            capped |= {fit.method} if fit.capped else set()
            done += 1
            report()
    return [Score(task, method, predicted[method], method in capped) for method in methods]


def _jobs(task: Task, methods: list[Method], progress: Progress) -> Iterator[Callable[[], _Fit]]:
    """Makes each fold's rows only when their turn comes, so that few are held at once."""
    for (negation, ngrams, training), run in groupby(methods, lambda each: _needs(task, each)):
        alike, analysis = list(run), task_analysis(task, negation, ngrams)
        fixed: dict[Representation, Matrix] = {}
        for fold in range(task.fold_count):
            basis = Basis(analysis, task.folds != fold, training, task.limits)
            for kind, models in groupby(alike, lambda each: each.kind):
                rows = fixed[kind] if kind in fixed else _rows(kind, basis, progress)
                if not kind.family.learns:
                    fixed[kind] = rows
                yield from (partial(_fit, task, method, fold, basis, rows) for method in models)


def _needs(task: Task, method: Method) -> tuple[bool, tuple[int, int], Training]:
    """Methods with the same needs share their counts and vectors."""
    settled = method.settled(task)
    return bool(settled.negation), settled.ngrams or (1, 1), settled.training


def _rows(kind: Representation, basis: Basis, progress: Progress) -> Matrix:
    rows = kind.encode(basis, np.arange(len(basis.analysis.corpus)), progress).rows
    return rows if sparse.issparse(rows) else unit(rows).astype(float)


def _fit(task: Task, method: Method, fold: int, basis: Basis, rows: Matrix) -> _Fit:
    seen = task.folds != fold
    answers = held_out_answers(
        method.model, rows[seen], task.truth[seen], rows[~seen], basis.occurrences
    )
    return _Fit(
        method, fold, answers, method.kind.family.learns and len(basis.idf) == task.most_terms
    )
