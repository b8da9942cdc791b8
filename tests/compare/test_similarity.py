import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

import core
from core.matrices.weights import Weighting

texts = st.lists(st.sampled_from(["aa", "bb", "cc", "dd", "ee"]), max_size=7).map(" ".join)
corpora = st.lists(texts, min_size=2, max_size=7).filter(any)


@given(corpora, st.sampled_from(list(Weighting)), st.sampled_from(list(core.FORMULAS)))
def test_cosines_and_shares_agree_with_scikit_learn(documents, weighting, formula):
    analysis = core.analyze(documents, "plain", formula)
    expected = cosine_similarity(analysis.matrix(weighting))
    assert core.cosines(analysis, weighting) == pytest.approx(expected)
    assert core.cosines(analysis, weighting, [1, 0])[0, 1] == pytest.approx(expected[0, 1])
    pair = core.similarity(analysis, 0, 1, weighting)
    assert pair.cosine == pytest.approx(expected[0, 1]) == sum(pair.shares.values())


def test_worked_example():
    analysis = core.analyze(["aa aa bb", "aa bb cc cc"], "plain")
    shares = core.similarity(analysis, 0, 1, "count").shares
    assert shares == pytest.approx({"aa": 2 / 30**0.5, "bb": 1 / 30**0.5})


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
    results = core.search(analysis, 7, count=20)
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


def test_a_table_of_every_pair_is_refused_for_a_large_corpus():
    with pytest.raises(core.UserError, match="rows="):
        core.cosines(core.analyze(["lung nodule"] * 2001))
