import numpy as np
import pytest

import core
from core.corpus.documents import numbered_ids


def task_of(labels, texts=None, group=None, recipe="plain", **columns):
    texts = texts or [f"word{number}" for number in range(len(labels))]
    corpus = core.Corpus(texts, numbered_ids(len(texts)), {"label": labels, **columns})
    return core.classification_task(core.analyze(corpus, recipe), "Label", group)


def test_labels_are_read_as_people_type_them():
    task = task_of(["Normal", "normal ", "Normal", " NORMAL.", "", "  ", "not  ok", "not ok", "?"])
    assert task.classes == ["Normal", "not ok"]
    assert task.rows.tolist() == [0, 1, 2, 3, 6, 7]
    assert task.baseline_accuracy == 4 / 6
    merged, blank, rare = task.notices
    assert "“Normal”" in merged
    assert "2 documents without a label" in blank
    assert "1 document labelled “?”" in rare


def test_labels_that_differ_by_a_sign_stay_apart():
    assert task_of(["A+", "A-", "1.5", "15"] * 2).classes == ["A+", "A-", "1.5", "15"]


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (["a", "A", "a "], "at least two different labels"),
        (["a", "a", "b"], "too few documents"),
        (["", " ", ""], "is empty"),
        ([*"aabb", *"cdefgh"], "too few documents"),
        ([str(number // 2) for number in range(402)], "the limit is 200"),
    ],
)
def test_unusable_labels_get_a_message(labels, message):
    with pytest.raises(core.UserError, match=message):
        task_of(labels)


def test_a_corpus_without_labels_gets_a_message():
    with pytest.raises(core.UserError, match="needs labels"):
        core.classification_task(core.analyze(["one", "two"]))


def test_identical_texts_and_identical_rows_share_a_fold():
    forms = ["mass in lobe{}", "mass in lobe{}", "The LOBE{} masses."]
    texts = [form.format(number) for number in range(20) for form in forms]
    task = task_of(["a", "b"] * 30, texts, recipe="primer")
    assert task.groups == 20
    assert (np.ptp(task.folds.reshape(20, 3), axis=1) == 0).all()


def test_a_patient_stays_in_one_fold_and_blanks_are_not_one_patient():
    patients = [name for number in range(10) for name in (f"p{number}", f" P{number}")] + [""] * 10
    task = task_of(["a", "b", "b"] * 10, group="patient id", patient_id=patients)
    assert task.groups == 20
    assert (task.folds[:20:2] == task.folds[1:20:2]).all()
    assert task.notices == []


@pytest.mark.parametrize(
    "name", ["MRN", "Patient Name", "pt_id", "Medical record number", "Surname"]
)
def test_an_unnamed_patient_column_is_pointed_out(name):
    [notice] = task_of(["a", "b"] * 4, **{name: list("11223344")}).notices
    assert f"“{name}”" in notice


@pytest.mark.parametrize("name", ["Patient sex", "Patient class", "Exam name", "Hospital"])
def test_other_columns_are_not(name):
    assert task_of(["a", "b"] * 4, **{name: list("11223344")}).notices == []


def test_the_label_cannot_be_the_group():
    with pytest.raises(core.UserError, match="cannot be the label"):
        task_of(["a", "b"] * 4, group="label")


def test_one_huge_group_is_pointed_out():
    task = task_of(["a", "b"] * 20, ["same"] * 30 + [f"word{number}" for number in range(10)])
    assert "30 documents are identical" in task.notices[0]
