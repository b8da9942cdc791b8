import math

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import core
from core.classify.estimators import PENALTY_C

STATEMENT = "Small pleural effusion, delicious soup, small zebra"


def trained(sample, *method):
    analysis = core.analyze(core.load_sample(sample), "plain", "sklearn")
    return core.train_classifier(core.classification_task(analysis), *method)


@pytest.mark.parametrize("sample", ["impressions", "restaurants"])
@pytest.mark.parametrize(
    ("method", "vectorizer", "model"),
    [
        (("logistic", "tfidf"), TfidfVectorizer, LogisticRegression(C=PENALTY_C, tol=1e-8)),
        (("naive_bayes", "count"), CountVectorizer, MultinomialNB()),
    ],
)
def test_a_prediction_equals_scikit_learns_and_its_shares_add_up(sample, method, vectorizer, model):
    corpus = core.load_sample(sample)
    pipeline = make_pipeline(vectorizer(token_pattern=r"\w+"), model).fit(
        corpus.texts, corpus.labels
    )
    expected = dict(zip(pipeline.classes_, pipeline.predict_proba([STATEMENT])[0], strict=True))
    prediction = trained(sample, *method).predict(STATEMENT)
    assert prediction.probabilities == pytest.approx(expected, abs=2e-3)
    assert "zebra" in prediction.unknown
    lead = math.log(
        prediction.probabilities[prediction.label] / prediction.probabilities[prediction.runner_up]
    )
    assert sum(prediction.shares.values()) + prediction.head_start == pytest.approx(lead)
    marked = {STATEMENT[start:end].lower() for start, end in prediction.spans}
    assert marked == set(prediction.shares)


def test_strongest_terms_follow_scikit_learns_coefficients():
    corpus, vectorizer = core.load_sample("impressions"), TfidfVectorizer(token_pattern=r"\w+")
    model = LogisticRegression(C=PENALTY_C, tol=1e-8)
    model.fit(vectorizer.fit_transform(corpus.texts), corpus.labels)
    expected = dict(zip(vectorizer.get_feature_names_out(), model.coef_[0], strict=True))
    strongest = trained("impressions").strongest_terms(model.classes_[0], 5)
    assert strongest == pytest.approx({term: expected[term] for term in strongest}, abs=0.01)
    assert min(strongest.values()) == pytest.approx(np.sort(model.coef_[0])[-5], abs=0.01)


def test_a_statement_of_unknown_words_has_no_shares():
    prediction = trained("restaurants").predict("zebra quagga")
    assert (prediction.shares, prediction.unknown) == ({}, ["quagga", "zebra"])
