"""Cross-validation: each fold in turn is held out, and all that learns is fitted on the others."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import numpy as np
from scipy import sparse

from ..arrays import Flags, Floats, Ints, offsets_of
from ..language_models.sequences import vector_table
from ..matrices.counts import Counts
from ..matrices.weights import Weighting
from ..recipes.tokens import Stream, Tokens
from ..vectors.algebra import unit
from ..vectors.options import Training
from ..vectors.training import train_stream
from .estimators import fit_features, fit_model, scale_for, task_tokens
from .scores import HEADLINE, MATRIX_METHODS, Method, Representation, Score
from .task import Task, unlimited_counts

Progress = Callable[[float], None]
_VECTORS_SHARE = 0.9
"""How much of a fold's time goes to training word vectors, where it needs them."""


def cross_validate(task: Task, method: Method = HEADLINE) -> Score:
    return compare_methods(task, [method])[0]


def compare_methods(
    task: Task, methods: Sequence[Method] = MATRIX_METHODS, progress: Progress = lambda share: None
) -> list[Score]:
    """A score for each method, all on the same folds. `progress` gets the share that is done."""
    scores: list[Score] = []
    for (negation, ngrams, training), run in groupby(methods, lambda each: _needs(task, each)):
        alike, tokens = list(run), task_tokens(task, negation)
        counts = unlimited_counts(task.analysis, tokens, ngrams)
        predicted = np.zeros((len(alike), len(task.rows)), np.uint8)
        edges = np.linspace(len(scores), len(scores) + len(alike), task.fold_count + 1)
        capped = False
        for number in range(task.fold_count):
            report = _between(progress, *edges[number : number + 2] / len(methods))
            fold = _Fold(task, counts, task.folds != number)
            capped |= len(fold.features.columns) == task.most_terms
            if training:
                fold.learn_vectors(tokens, training, _between(report, 0, _VECTORS_SHARE))
                report = _between(report, _VECTORS_SHARE, 1)
            for at, answers in enumerate(fold.answers(alike)):
                predicted[at, task.folds == number] = answers
                report((at + 1) / len(alike))
        scores += [
            Score(task, method, answers, capped)
            for method, answers in zip(alike, predicted, strict=True)
        ]
    return scores


def _needs(task: Task, method: Method) -> tuple[bool | None, tuple[int, int], Training | None]:
    """Methods with the same needs share their counts and vectors. Vectors are of single words."""
    if method.representation.weighting:
        return method.negation, method.ngrams or task.analysis.vocabulary.ngrams, None
    return method.negation, (1, 1), method.training


def _between(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(min(1.0, float(start + share * (end - start))))


class _Fold:
    """What one fold's training documents teach about the features."""

    table: Floats
    """A word vector for each column, once they are learnt."""

    def __init__(self, task: Task, counts: Counts, training: Flags) -> None:
        self.task, self.counts, self.training = task, counts, training
        seen = Counts(counts.matrix[training], counts.terms)
        self.features = fit_features(task, seen)
        self.occurrences = int(seen.totals[self.features.columns].sum())

    def learn_vectors(self, tokens: Tokens, training: Training, progress: Progress) -> None:
        """Never with the built-in reports, which may be the very documents that are held out."""
        words = train_stream(
            _only(tokens.kept, self.training),
            tokens.terms,
            training,
            lambda share, _: progress(share),
            shared=self.task.shared,
        )
        terms = [self.counts.terms[column] for column in self.features.columns.tolist()]
        self.table = vector_table(words.vectors, terms)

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
        weighting = Weighting.COUNT if representation == Representation.VECTORS else Weighting.TFIDF
        return unit(self.features.of(self.counts.matrix, weighting) @ self.table).astype(float)


def _only(stream: Stream, documents: Flags) -> Stream:
    """The stream with the other documents emptied."""
    kept = np.repeat(documents, np.diff(stream.document_offsets))
    before = offsets_of(kept.view(np.int8))
    return Stream(
        stream.ids[kept], before[stream.sentence_offsets], before[stream.document_offsets]
    )
