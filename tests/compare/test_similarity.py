import pytest
from hypothesis import given
from hypothesis import strategies as st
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


def test_a_table_of_every_pair_is_refused_for_a_large_corpus():
    with pytest.raises(core.UserError, match="rows="):
        core.cosines(core.analyze(["lung nodule"] * 2001))
