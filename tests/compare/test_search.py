import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

import core
from benchmarks.findings import HELD_OUT, coded_reports
from benchmarks.search import mean_average_precision

texts = st.lists(st.sampled_from(["aa", "bb", "cc", "dd", "ee"]), max_size=7).map(" ".join)
corpora = st.lists(texts, min_size=2, max_size=7).filter(any)
REPORTS = [
    "No pneumothorax.",
    "Possible pneumothorax.",
    "The heart is large and the aorta is tortuous. Old rib fractures. Small right pneumothorax.",
    "Indication: Pneumothorax?\nFindings: No effusion.",
    "Effusion - Yes\nPneumothorax - No",
]


def rows(results):
    return [hit.row for hit in results.hits]


@pytest.mark.parametrize("negation", [False, True])
@pytest.mark.parametrize("recipe", ["clinical", "primer", "plain"])
@pytest.mark.parametrize("ngrams", [1, 2])
def test_search_follows_assertions_whatever_the_settings(negation, recipe, ngrams):
    analysis = core.analyze(REPORTS, recipe, negation=negation, ngrams=ngrams, min_df=2)
    assert rows(core.search(analysis, "pneumothorax"))[:2] == [2, 1]
    assert rows(core.search(analysis, "no pneumothorax"))[:2] == [0, 4]
    assert rows(core.search(analysis, "possible pneumothorax"))[0] == 1


def test_worked_example():
    analysis = core.analyze(["Mass.", "No mass.", "Possible mass."])
    hits = core.search(analysis, "mass", "count").hits
    # The query is (1, 0.1, 0.01). The cues "no" and "possible" are terms of their documents.
    length = (1 + 0.1**2 + 0.01**2) ** 0.5
    assert [hit.shares for hit in hits] == [
        {"mass": pytest.approx(1 / length)},
        {"maybe_mass": pytest.approx(0.1 / length / 2**0.5)},
        {"no_mass": pytest.approx(0.01 / length / 2**0.5)},
    ]


def test_a_finding_that_is_only_denied_scores_low_and_is_named():
    results = core.search(core.analyze(["No mass.", "Cyst."]), "mass")
    assert (results.otherwise, results.unknown) == (["mass"], {})
    assert results.hits[0].cosine < 0.02


@pytest.mark.parametrize("query", ["small left effusion without pneumothorax", 7])
def test_shares_add_up_also_when_rounded(query):
    for hit in core.search(core.analyze(core.load_sample("reports")), query, count=30).hits:
        assert sum(hit.shares.values()) == pytest.approx(hit.cosine)
        assert sum(hit.rounded_shares(3).values()) == pytest.approx(round(hit.cosine, 3))
        assert hit.rounded_shares(3) == pytest.approx(hit.shares, abs=0.001)


def test_a_document_is_found_by_its_id():
    analysis = core.analyze(core.Corpus(REPORTS, ["5", "4", "3", "2", "1"]))
    assert core.search(analysis, document="1") == core.search(analysis, 4)
    with pytest.raises(core.UserError, match="id “9”"):
        core.search(analysis, document="9")


def test_english_rules_are_not_applied_to_other_languages():
    analysis = core.analyze(["No hay derrame.", "Derrame leve.", "Masa."], language="spanish")
    assert core.search(analysis, "derrame") == core.search(analysis, "derrame", assertions=False)


def test_mean_average_precision_on_real_reports(shared_data):
    assert mean_average_precision(core.analyze(coded_reports(HELD_OUT))) >= 0.75


@given(corpora, texts.filter(bool))
def test_search_agrees_with_a_fitted_vectorizer(documents, query):
    vectorizer = TfidfVectorizer().fit(documents)
    scores = cosine_similarity(vectorizer.transform([query]), vectorizer.transform(documents))[0]
    results = core.search(core.analyze(documents, "plain", "sklearn"), query)
    assert [hit.cosine for hit in results.hits] == pytest.approx(sorted(scores[scores > 0])[::-1])
    assert all(hit.cosine == pytest.approx(scores[hit.row]) for hit in results.hits)
    assert set(results.unknown) == set(query.split()) - set(vectorizer.vocabulary_)


def test_search_by_document_leaves_it_out():
    analysis = core.analyze(core.load_sample("reports").texts * 3)
    scores = cosine_similarity(analysis.matrix("tfidf", slice(7, 8)), analysis.matrix("tfidf"))[0]
    results = core.search(analysis, 7, count=20, assertions=False)
    assert 7 not in [hit.row for hit in results.hits]
    assert [hit.cosine for hit in results.hits] == pytest.approx(np.sort(scores)[::-1][1:21])
    assert results.matches == np.count_nonzero(scores) - 1


def test_search_names_what_it_ignores_as_typed():
    analysis = core.analyze(["lung nodule", "lung mass"], "primer", ngrams=2)
    results = core.search(analysis, "Zebras in the lung, opacities and nodules")
    assert list(results.unknown.values()) == ["Zebras", "opacities"]
    assert results.weightless == ["lung"]
    assert [hit.row for hit in results.hits] == [0]


@pytest.mark.parametrize("query", ["the of", "", "?!", 2, -1, 0.5])
def test_bad_queries_get_a_message(query):
    with pytest.raises(core.UserError):
        core.search(core.analyze(["lung nodule", "lung mass"]), query)
