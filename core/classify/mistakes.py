"""Where a score's answers went wrong: by label, by cell of the confusion matrix, by document."""

from typing import Any

import numpy as np

from ..arrays import Ints, largest
from .scores import Score


def by_label(score: Score) -> dict[str, Any]:
    """A table. Precision is NaN for a label that was never the answer."""
    from sklearn.metrics import precision_recall_fscore_support

    precision, recall, f1, sizes = precision_recall_fscore_support(
        score.task.truth, score.predicted, zero_division=np.nan
    )
    return {
        "Label": score.task.classes,
        "Documents": sizes,
        "Recall": recall,
        "Precision": precision,
        "F1": f1,
    }


def cells_to_read(confusion: Ints) -> list[tuple[int, int]]:
    """True classes and answers: the mistakes, commonest first, and then the right answers."""
    wrong = (confusion - np.diag(confusion.diagonal())).ravel()
    mistakes = largest(wrong, int(np.count_nonzero(wrong))).tolist()
    return [divmod(at, len(confusion)) for at in mistakes] + [
        (at, at) for at in range(len(confusion))
    ]


def predictions(score: Score) -> dict[str, Any]:
    task, ids = score.task, score.task.analysis.corpus.ids
    return {
        "document": [ids[row] for row in task.rows.tolist()],
        "shuffled_label" if task.shuffled else "label": [task.classes[at] for at in task.truth],
        "predicted": [task.classes[at] for at in score.predicted],
        "fold": task.folds + 1,
    }
