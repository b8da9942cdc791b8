import numpy as np
import pytest

import core
from core.classify.mistakes import by_label, cells_to_read, predictions
from core.classify.scores import Score, summarise


def score_of(answers, **options):
    texts = [f"word{number}" for number in range(6)]
    corpus = core.Corpus(texts, list("uvwxyz"), {"label": list("aaaabb")}, "label")
    task = core.classification_task(core.analyze(corpus), **options)
    return Score(task, core.Method(), np.array(answers))


def test_precision_and_recall_by_hand():
    table = by_label(score_of([0, 0, 0, 1, 1, 1]))
    assert table["Recall"] == pytest.approx([3 / 4, 1])
    assert table["Precision"] == pytest.approx([1, 2 / 3])
    assert np.isnan(by_label(score_of([0] * 6))["Precision"][1])


def test_every_mistake_is_listed_commonest_first():
    assert cells_to_read(np.array([[5, 1], [2, 0]])) == [(1, 0), (0, 1), (0, 0), (1, 1)]
    assert len(cells_to_read(np.ones((30, 30), int))) == 900


def test_shuffled_labels_are_never_written_as_real_ones():
    score = score_of([0] * 6, shuffle_labels=True)
    assert list(predictions(score)) == ["document", "shuffled_label", "predicted", "fold"]
    assert summarise([score])["shuffled_labels"]
    assert "shuffled" in score.task.notices[0]
