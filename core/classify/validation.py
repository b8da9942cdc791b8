"""Cross-validation: each fold in turn is held out, and all that learns is fitted on the others."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from scipy import sparse

from ..arrays import Ints
from ..job_queue import Progress, part, quietly
from ..representations.basis import Basis
from ..representations.matrices import MATRICES
from ..representations.protocol import Matrix, Representation
from ..vectors.algebra import unit
from ..vectors.options import Training
from .estimators import fit_model, scale_for
from .scores import HEADLINE, MATRIX_METHODS, Method, Score
from .task import Task, task_analysis


def cross_validate(task: Task, method: Method = HEADLINE) -> Score:
    return compare_methods(task, [method])[0]


def compare_methods(
    task: Task, methods: Sequence[Method] = MATRIX_METHODS, progress: Progress = quietly
) -> list[Score]:
    """A score for each method, all on the same folds."""
    scores: list[Score] = []
    for (negation, ngrams, training), run in groupby(methods, lambda each: _needs(task, each)):
        alike, analysis = list(run), task_analysis(task, negation, ngrams)
        predicted = np.zeros((len(alike), len(task.rows)), np.uint8)
        edges = np.linspace(len(scores), len(scores) + len(alike), task.fold_count + 1)
        capped, fixed = False, dict[Representation, Matrix]()
        for fold in range(task.fold_count):
            basis = Basis(analysis, task.folds != fold, training, task.limits)
            capped |= len(basis.idf) == task.most_terms
            report = part(progress, *edges[fold : fold + 2] / len(methods))
            predicted[:, task.folds == fold] = list(_answers(task, basis, alike, fixed, report))
        scores += [
            Score(task, method, answers, capped)
            for method, answers in zip(alike, predicted, strict=True)
        ]
    return scores


def _needs(task: Task, method: Method) -> tuple[bool | None, tuple[int, int], Training]:
    """Methods with the same needs share their counts and vectors. Only matrices have n-grams."""
    sizes = method.ngrams or task.analysis.vocabulary.ngrams
    return method.negation, sizes if method.kind.family == MATRICES else (1, 1), method.training


def _answers(
    task: Task,
    basis: Basis,
    methods: Sequence[Method],
    fixed: dict[Representation, Matrix],
    progress: Progress,
) -> Iterator[Ints]:
    """Each method's answers for the held-out documents. `fixed` keeps rows that learn nothing."""
    done, trained = 0, np.asarray(basis.seen)
    for kind, alike in groupby(methods, lambda each: each.kind):
        rows = fixed.get(kind)
        if rows is None:
            report = part(progress, done / len(methods), (done + 1) / len(methods))
            rows = kind.encode(basis, np.arange(len(task.rows)), report).rows
            rows = rows if sparse.issparse(rows) else unit(rows).astype(float)
            if not kind.family.learns:
                fixed[kind] = rows
        seen, unseen = rows[trained], rows[~trained]
        for method in alike:
            scale = scale_for(method.model, seen, basis.occurrences)
            fitted = fit_model(method.model, seen * scale, task.truth[trained])
            yield fitted.predict(unseen * scale)
            done += 1
            progress(done / len(methods), "Testing")
