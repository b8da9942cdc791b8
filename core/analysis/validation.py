"""Cross-validation: each fold in turn is held out, and all that learns is fitted on the others."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import numpy as np
from scipy import sparse

from ..arrays import Flags, Floats, Ints
from ..errors import UserError
from ..matrices.counts import Counts
from ..text.tokens import Tokens
from .models import fit_features, fit_model, scale_for, task_counts, task_tokens
from .scores import HEADLINE, MATRIX_METHODS, Method, Representation, Score
from .task import Task

Progress = Callable[[float], object]


def cross_validate(task: Task, method: Method = HEADLINE) -> Score:
    return compare_methods(task, [method])[0]


def compare_methods(
    task: Task, methods: Sequence[Method] = MATRIX_METHODS, progress: Progress = lambda share: None
) -> list[Score]:
    """A score for each method, all on the same folds."""
    scores: list[Score] = []
    for (negation, ngrams), run in groupby(methods, lambda each: (each.negation, each.ngrams)):
        alike = list(run)
        tokens = task_tokens(task, negation)
        counts = task_counts(task, tokens, ngrams)
        predicted = np.zeros((len(alike), len(task.rows)), np.uint8)
        capped = False
        for fold in range(task.fold_count):
            held_out = _Fold(task, tokens, counts, task.folds != fold)
            capped |= len(held_out.features.columns) == task.most_terms
            for at, answers in enumerate(held_out.answers(alike)):
                predicted[at, task.folds == fold] = answers
                done = len(scores) + (fold * len(alike) + at + 1) / task.fold_count
                progress(done / len(methods))
        scores += [Score(task, *each, capped) for each in zip(alike, predicted, strict=True)]
    return scores


class _Fold:
    """What one fold's training documents teach about the features."""

    def __init__(self, task: Task, tokens: Tokens, counts: Counts, training: Flags) -> None:
        self.task, self.tokens, self.counts, self.training = task, tokens, counts, training
        seen = Counts(counts.matrix[training], counts.terms)
        self.features = fit_features(task, seen)
        self.occurrences = int(seen.totals[self.features.columns].sum())

    def answers(self, methods: Sequence[Method]) -> Iterator[Ints]:
        """Each method's answers for the held-out documents."""
        for representation, alike in groupby(methods, lambda each: each.representation):
            values = self._values(representation)
            seen, unseen = values[self.training], values[~self.training]
            for method in alike:
                scale = scale_for(method.model, seen, self.occurrences)
                fitted = fit_model(method.model, seen * scale, self.task.truth[self.training])
                yield fitted.predict(unseen * scale)

    def _values(self, representation: Representation) -> sparse.csr_matrix | Floats:
        if weighting := representation.weighting:
            return self.features.of(self.counts.matrix, weighting)
        raise UserError("Word vectors are not available.")
