import json
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import core
from core.classify.estimators import PENALTY_C
from core.classify.scores import VECTOR_METHODS, summarise
from core.cli.main import main
from core.corpus.documents import numbered_ids
from core.limits import Limits
from core.representations import basis
from core.vectors.options import Training

WORDS = {"token_pattern": r"\w+"}


@pytest.fixture(scope="module")
def reports():
    corpus = core.load_sample("reports")
    corpus = corpus.select(range(0, len(corpus), 4))
    return replace(corpus, texts=[text.encode("ascii", "ignore").decode() for text in corpus.texts])


class UnitMeanSquare(TransformerMixin, BaseEstimator):
    def fit(self, rows, _=None):
        self.scale_ = np.sqrt(rows.shape[0] / rows.power(2).sum())
        return self

    def transform(self, rows):
        return rows * self.scale_


def logistic():
    return LogisticRegression(C=PENALTY_C, solver="newton-cg")


@pytest.mark.parametrize(
    ("method", "steps"),
    [
        (("logistic", "tfidf"), [TfidfVectorizer(min_df=3, max_df=0.5, **WORDS), logistic()]),
        (
            ("logistic", "binary"),
            [
                CountVectorizer(min_df=3, max_df=0.5, binary=True, **WORDS),
                UnitMeanSquare(),
                logistic(),
            ],
        ),
        (
            ("naive_bayes", "count"),
            [CountVectorizer(min_df=3, max_df=0.5, **WORDS), MultinomialNB()],
        ),
    ],
)
def test_answers_equal_those_of_a_scikit_learn_pipeline(reports, method, steps):
    analysis = core.analyze(reports, "plain", "sklearn", min_df=3, max_df=0.5)
    task = core.classification_task(analysis, "region")
    score = core.cross_validate(task, core.Method(*method))
    texts = [reports.texts[row] for row in task.rows]
    expected = cross_val_predict(
        make_pipeline(*steps), texts, task.truth, cv=PredefinedSplit(task.folds)
    )
    assert score.predicted.tolist() == expected.tolist()
    assert score.accuracy == pytest.approx(accuracy_score(task.truth, expected))
    assert score.macro_f1 == pytest.approx(f1_score(task.truth, expected, average="macro"))
    assert score.confusion.tolist() == confusion_matrix(task.truth, expected).tolist()
    first = task.folds == 0
    assert score.fold_macro_f1[0] == pytest.approx(
        f1_score(task.truth[first], expected[first], average="macro")
    )
    assert task.baseline_macro_f1 == pytest.approx(
        f1_score(task.truth, np.zeros_like(task.truth), average="macro")
    )


def test_many_labels_and_rare_terms_get_scikit_learns_answers(reports):
    labels = [
        f"{a} {b}"
        for a, b in zip(reports.columns["region"], reports.columns["modality"], strict=True)
    ]
    task = core.classification_task(
        core.analyze(labelled(reports.texts, labels), "plain", "sklearn")
    )
    assert len(task.classes) > 10
    texts, folds = [reports.texts[row] for row in task.rows], PredefinedSplit(task.folds)
    pipeline = make_pipeline(TfidfVectorizer(**WORDS), logistic())
    expected = cross_val_predict(pipeline, texts, task.truth, cv=folds)
    assert np.mean(core.cross_validate(task).predicted == expected) > 0.99


def test_every_weighting_learns_and_none_does_from_shuffled_labels(reports):
    analysis = core.analyze(reports)
    task = core.classification_task(analysis, "region")
    assert all(
        score.accuracy > task.baseline_accuracy + 0.3 for score in core.compare_methods(task)
    )
    shuffled = core.classification_task(analysis, "region", shuffle_labels=True)
    for score in core.compare_methods(shuffled):
        assert score.accuracy < task.baseline_accuracy + 0.03
        assert "not clearly better" in " ".join(score.cautions)


def test_word_vectors_learn_from_the_training_folds_alone(reports, monkeypatch):
    texts = [f"{text} marker{row}" for row, text in enumerate(reports.texts)]
    task = core.classification_task(core.analyze(replace(reports, texts=texts), "plain"), "region")
    seen, learnt, train = [], [], basis.train_stream

    def watched(stream, terms, *options, **named):
        words = {terms[term] for term in stream.ids}
        seen.append({row for row in task.rows if f"marker{row}" in words})
        learnt.append(train(stream, terms, *options, **named))
        return learnt[-1]

    monkeypatch.setattr(basis, "train_stream", watched)
    quick = Training(dimensions=24, epochs=2, reference=True)
    scores = core.compare_methods(task, [replace(each, training=quick) for each in VECTOR_METHODS])
    assert seen == [set(task.rows[task.folds != fold]) for fold in range(5)]
    assert not any(words.reference for words in learnt)

    split, first = CountVectorizer(**WORDS).build_analyzer(), task.folds == 0
    mean = partial(learnt[0].vectors.get_mean_vector, pre_normalize=False, post_normalize=True)
    means = np.array([mean(split(texts[row])) for row in task.rows], float)
    expected = logistic().fit(means[~first], task.truth[~first]).predict(means[first])
    assert scores[0].predicted[first].tolist() == expected.tolist()


def labelled(texts, labels, **columns):
    return core.Corpus(texts, numbered_ids(len(texts)), {"label": labels, **columns}, "label")


def test_copies_and_patients_cannot_be_recognised():
    labels = [str(label) for label in np.random.default_rng(0).integers(0, 2, 100)] * 3
    names = [f"name{number}" for number in range(100)] * 3
    copies = core.classification_task(core.analyze(labelled(names, labels)))
    assert core.cross_validate(copies).accuracy <= copies.baseline_accuracy + 0.03

    visits = [f"{name} visit{at // 100}" for at, name in enumerate(names)]
    analysis = core.analyze(labelled(visits, labels, patient=names))
    assert core.cross_validate(core.classification_task(analysis, group_column="")).accuracy > 0.9
    grouped = core.classification_task(analysis)
    assert grouped.notices == ["Documents with the same “patient” stay in one fold."]
    assert core.cross_validate(grouped).accuracy <= grouped.baseline_accuracy + 0.1


def test_a_placeholder_for_every_patient_makes_no_group():
    texts = [f"case{number}" for number in range(20)]
    corpus = labelled(texts, ["a", "b"] * 10, patient=["ANON"] * 20)
    assert core.classification_task(core.analyze(corpus)).groups == 20


def test_negation_and_pairs_each_tell_apart_what_words_cannot():
    forms = ["No effusion, but edema. Case{}a.", "No edema, but effusion. Case{}b."]
    texts = [form.format(number) for number in range(15) for form in forms]
    task = core.classification_task(core.analyze(labelled(texts, ["dry", "wet"] * 15)))
    methods = [core.Method(), core.Method(negation=True), core.Method(ngrams=(1, 2))]
    done = []
    scores = core.compare_methods(task, methods, lambda share, step: done.append(share))
    assert [score.accuracy for score in scores] == [0.5, 1, 1]
    assert done == sorted(done)
    assert done[-1] == 1


@pytest.mark.filterwarnings("error")
@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "mass", "mass mass", "no mass", "mass cyst", "cyst", "the"]),
            st.sampled_from("aab"),
            st.sampled_from(["", "", "", "", "1", "2"]),
        ),
        min_size=8,
        max_size=14,
    )
)
def test_any_small_table_gets_a_score_or_a_message(rows):
    texts, labels, patients = map(list, zip(*rows, strict=True))
    with suppress(core.UserError):
        task = core.classification_task(
            core.analyze(labelled(texts, labels, p=patients)), None, "p"
        )
        json.dumps(summarise(core.compare_methods(task)), allow_nan=False)
        prediction = core.train_classifier(task).predict("mass")
        assert sum(prediction.probabilities.values()) == pytest.approx(1)


def test_a_small_score_says_what_it_rests_on():
    task = core.classification_task(core.analyze(core.load_sample("impressions")))
    assert "only 12 documents" in core.cross_validate(task).cautions[0]


def test_the_size_of_a_model_is_bounded(reports, monkeypatch):
    monkeypatch.setattr(Limits, "model_weights", 100)
    task = core.classification_task(core.analyze(reports), "status", sample=200)
    assert abs(len(task.rows) - 200) <= 5
    assert len(core.train_classifier(task).terms) == 50
    assert "50 commonest terms" in core.cross_validate(task).cautions[-1]


def test_the_command_prints_the_fixed_model_as_json(tmp_path, capsys):
    rows = [
        f"S{number // 2},{word} case{number},{label}"
        for number, (word, label) in enumerate(
            [("clear", "normal"), ("clear", "Normal "), ("mass", "abnormal")] * 10
        )
    ]
    (path := tmp_path / "reports.csv").write_text("\n".join(["study_id,text,truth", *rows]))
    command = ["classify", str(path), "--label-column", "truth"]
    assert main([*command, "--group-column", "study_id", "--compare"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["model"], result["representation"]) == ("logistic", "tfidf")
    assert (result["accuracy"], result["baseline_accuracy"]) == (1, 2 / 3)
    assert (result["groups"], len(result["other_methods"])) == (15, 7)
    assert main([*command, "--group-column", "ward"]) == 2
    assert capsys.readouterr().err.count("\n") == 1
    assert main([*command, "--id-column", "study_id", "--group-column", "Study ID"]) == 0
    assert json.loads(capsys.readouterr().out)["groups"] == 15
