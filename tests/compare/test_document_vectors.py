import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.preprocessing import normalize

import core

TEXTS = ["small left effusion effusion", "large right effusion", "renal stone", "the"]


@pytest.fixture(scope="module")
def topics():
    """Ninety documents on three topics in turn."""
    random = np.random.default_rng(0)
    words = random.integers(0, 40, (90, 25)) + 30 * (np.arange(90) % 3)[:, None]
    return core.analyze([" ".join(f"w{word}" for word in row) for row in words], "plain")


@pytest.mark.parametrize("weighting", ["count", "tfidf"])
def test_averages_agree_with_gensim(weighting):
    analysis = core.analyze(TEXTS)
    words = core.train_vectors(analysis, reference=False)
    means = core.document_vectors(analysis, words, weighting)
    for mean, weights in zip(means[:3], analysis.matrix(weighting).toarray(), strict=False):
        expected = words.vectors.get_mean_vector(analysis.terms, weights, pre_normalize=False)
        assert mean == pytest.approx(expected, abs=1e-6)
    assert not means[3].any()
    pair = core.vector_similarity(analysis, words, 0, 1, weighting)
    assert pair.cosine == pytest.approx(cosine_similarity(means)[0, 1])
    assert sum(pair.shares.values()) == pytest.approx(pair.cosine)
    assert core.vector_similarity(analysis, words, 0, 3, weighting).cosine == 0


def test_doc2vec_is_repeatable_and_finds_the_topics(topics):
    learnt = core.doc2vec(topics, range(12))
    assert (learnt.vectors == core.doc2vec(topics, range(12)).vectors).all()
    nearest = (cosine_similarity(learnt.vectors) - 2 * np.eye(12)).argmax(axis=1)
    assert (nearest % 3 == np.arange(12) % 3).all()
    assert not core.doc2vec(core.analyze(TEXTS)).vectors[3].any()


def test_a_small_map_is_the_pca_of_the_rows_with_a_weight():
    analysis = core.analyze([*TEXTS, "left renal cyst"])
    mapped = core.map_documents(analysis)
    assert mapped.rows.tolist() == [0, 1, 2, 4]
    expected = PCA(2).fit_transform(normalize(analysis.matrix("tfidf", mapped.rows).toarray()))
    assert pdist(mapped.places) == pytest.approx(pdist(expected))


def test_a_sampled_map_and_its_clusters_show_the_topics(topics):
    mapped = core.map_documents(topics, most=60)
    assert (len(mapped.rows), mapped.usable, mapped.projection) == (60, 90, "tsne")
    assert mapped.kept > 0.5
    clusters = core.cluster_documents(topics, mapped, 3)
    assert adjusted_rand_score(mapped.rows % 3, clusters.groups) == 1


@pytest.mark.parametrize("texts", [["aa", "bb"], ["aa"] * 40 + [""], ["aa", "bb"] * 30])
def test_tiny_and_repetitive_corpora_still_map(texts):
    analysis = core.analyze(texts, "plain")
    mapped = core.map_documents(analysis)
    assert np.isfinite(mapped.places).all()
    assert len(core.cluster_documents(analysis, mapped).terms) == len(set(texts) - {""})


def test_one_document_has_no_map():
    with pytest.raises(core.UserError, match="at least 2"):
        core.map_documents(core.analyze(["effusion"]))
