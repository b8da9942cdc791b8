"""What cross-validation tries, and how well each try did."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Ints
from ..choices import accept_names
from ..errors import UserError
from ..matrices.counts import Vocabulary
from ..messages import counted, quoted
from ..representations.averages import AVERAGES
from ..representations.matrices import MATRICES
from ..representations.protocol import Family, Representation
from ..representations.table import families, representation
from ..vectors.options import Training
from .estimators import Model
from .task import Task

_FEW_DOCUMENTS = 200
_FEW_IN_CLASS = 10


@dataclass(frozen=True)
class Method:
    """The default is the headline. It is fixed, because the best of many scores flatters."""

    model: Model = Model.LOGISTIC
    representation: str = "tfidf"
    negation: bool | None = None
    """None follows the analysis, as it does for `ngrams`."""
    ngrams: tuple[int, int] | None = None
    training: Training = field(default_factory=Training)
    """For word vectors."""

    def __post_init__(self) -> None:
        accept_names(self)
        if not self.kind.family.classifies:
            raise UserError(f"{self.kind.label} has no row for an unseen document. Use another.")
        if self.ngrams is not None:  # as for analyze(), 2 means words and pairs
            sizes = (1, self.ngrams) if isinstance(self.ngrams, int) else self.ngrams
            object.__setattr__(self, "ngrams", Vocabulary(sizes).ngrams)

    @property
    def kind(self) -> Representation:
        return representation(self.representation)

    def settled(self, task: Task) -> "Method":
        """With what follows the analysis filled in, so that equal work compares equal."""
        negation = task.analysis.tokens.recipe.negation if self.negation is None else self.negation
        sizes = self.ngrams or task.analysis.vocabulary.ngrams
        # Only the matrices have n-grams.
        return replace(
            self, negation=negation, ngrams=sizes if self.kind.family == MATRICES else (1, 1)
        )


def methods_of(family: Family, training: Training | None = None) -> list[Method]:
    return [
        Method(model, kind.name, training=training or Training())
        for kind in families()[family]
        for model in Model
    ]


HEADLINE = Method()
MATRIX_METHODS = methods_of(MATRICES)
VECTOR_METHODS = methods_of(AVERAGES)


@dataclass(frozen=True, eq=False, repr=False)
class Score:
    task: Task
    method: Method
    predicted: Ints
    """For each of the task's documents, the answer of the model that had not seen it."""
    capped: bool = False
    """Whether rare terms were left out to bound the model's size."""

    def __repr__(self) -> str:
        return f"<Score: accuracy {self.accuracy:.3f}, macro F1 {self.macro_f1:.3f}>"

    @property
    def confusion(self) -> Ints:
        """True classes by predicted classes."""
        from sklearn.metrics import confusion_matrix

        return np.asarray(confusion_matrix(self.task.truth, self.predicted))

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.task.truth == self.predicted))

    @cached_property
    def macro_f1(self) -> float:
        return _macro_f1(self.task.truth, self.predicted)

    @property
    def fold_accuracy(self) -> list[float]:
        return [float(np.mean(truth == answers)) for truth, answers in self._by_fold()]

    @cached_property
    def fold_macro_f1(self) -> list[float]:
        return [_macro_f1(truth, answers) for truth, answers in self._by_fold()]

    def points_over(self, other: "Score") -> float:
        return 100 * (self.accuracy - other.accuracy)

    def rows_in(self, truth: int, predicted: int) -> Ints:
        """The corpus's rows in one cell of the confusion matrix."""
        return self.task.rows[
            np.flatnonzero((self.task.truth == truth) & (self.predicted == predicted))
        ]

    @cached_property
    def cautions(self) -> list[str]:
        """Reasons not to take the score at face value."""
        from scipy.stats import binomtest

        task, found = self.task, []
        # Identical or grouped documents are not independent evidence, so each group counts once.
        trials = binomtest(round(self.accuracy * task.groups), task.groups)
        low, high = trials.proportion_ci(method="wilson")
        sizes = np.bincount(task.truth)
        if task.groups < _FEW_DOCUMENTS:
            basis = counted(task.groups, "document" if task.groups == sizes.sum() else "group")
            basis += " of documents" * bool(task.groups < sizes.sum())
            found.append(
                f"This score rests on only {basis}: on more of their kind it could lie anywhere "
                f"from {low:.0%} to {high:.0%}. More labelled documents would narrow that."
            )
        elif sizes.min() < _FEW_IN_CLASS:
            found.append(
                f"{quoted(task.classes[sizes.argmin()])} has only "
                f"{counted(int(sizes.min()), 'document')}, yet counts in macro F1 as much as any "
                "other."
            )
        if low <= task.baseline_accuracy:
            found.append("The model is not clearly better than always giving the commonest label.")
        if self.capped:
            found.append(f"To bound its memory, it uses the {task.most_terms:,} commonest terms.")
        return found

    def _by_fold(self) -> list[tuple[Ints, Ints]]:
        folds = (self.task.folds == fold for fold in range(self.task.fold_count))
        return [(self.task.truth[rows], self.predicted[rows]) for rows in folds]


def _macro_f1(truth: Ints, answers: Ints) -> float:
    from sklearn.metrics import f1_score

    return float(f1_score(truth, answers, average="macro"))


def summarise(scores: Sequence[Score]) -> dict[str, Any]:
    """Plain values for JSON. The first score is the headline."""

    def figures(score: Score) -> dict[str, Any]:
        return {
            "model": score.method.model.value,
            "representation": score.method.kind.name,
            "accuracy": score.accuracy,
            "macro_f1": score.macro_f1,
            "fold_accuracy": score.fold_accuracy,
            "fold_macro_f1": score.fold_macro_f1,
        }

    headline, task = scores[0], scores[0].task
    return figures(headline) | {
        "baseline_accuracy": task.baseline_accuracy,
        "baseline_macro_f1": task.baseline_macro_f1,
        "label_column": task.label_column,
        "shuffled_labels": task.shuffled,
        "documents": len(task.rows),
        "groups": task.groups,
        "folds": task.fold_count,
        "classes": dict(zip(task.classes, np.bincount(task.truth).tolist(), strict=True)),
        "confusion": headline.confusion.tolist(),
        "other_methods": list(map(figures, scores[1:])),
        "notices": task.notices + headline.cautions,
    }
