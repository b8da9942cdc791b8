import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import HashingVectorizer

import core

WORDS = st.sampled_from(["no", "effusion", "ménière", "肺", "2", "l4", "left", "lobe", "x" * 40])
DOCUMENTS = st.lists(st.lists(WORDS, max_size=8).map(" ".join), max_size=5)


@given(DOCUMENTS, st.sampled_from([1, 2, 7, 64, 2**20]), st.booleans(), st.booleans())
def test_the_matrix_equals_hashing_vectorizers(documents, buckets, signed, unit_length):
    documents = ["small mass", *documents]
    expected = HashingVectorizer(
        token_pattern=r"\w+",
        ngram_range=(1, 2),
        n_features=buckets,
        alternate_sign=signed,
        norm="l2" if unit_length else None,
    ).transform(documents)
    hashing = core.hash_terms(core.analyze(documents, "plain", ngrams=2), buckets)
    assert abs(hashing.matrix(signed=signed, unit_length=unit_length) - expected).max() < 1e-12


def test_collisions_name_the_terms_that_scikit_learn_puts_together():
    analysis = core.analyze(core.load_sample("impressions"), "plain")
    before = analysis.matrix("count").toarray()
    theirs = HashingVectorizer(analyzer=lambda term: [term], n_features=64).transform(
        analysis.terms
    )
    terms = np.array(analysis.terms)
    buckets = {bucket: set(terms[theirs.indices == bucket]) for bucket in range(64)}
    expected = {bucket: found for bucket, found in buckets.items() if len(found) > 1}
    hashing = core.hash_terms(analysis, 64)
    assert {bucket: set(found) for bucket, found in hashing.collisions().items()} == expected
    assert hashing.colliding == sum(map(len, expected.values()))
    assert all(set(hashing.terms_in(bucket)) == found for bucket, found in buckets.items())
    assert hashing.matrix([2]).toarray().tolist() == hashing.matrix()[2].toarray().tolist()
    assert (analysis.matrix("count").toarray() == before).all()


def test_two_terms_in_four_buckets_collide_one_time_in_four():
    assert core.hash_terms(core.analyze(["lung nodule"]), 4).expected_colliding == 2 / 4


def test_no_buckets_is_refused():
    with pytest.raises(core.UserError, match="number of buckets"):
        core.hash_terms(core.analyze(["lung"]), 0)
