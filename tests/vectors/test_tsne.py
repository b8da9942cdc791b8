import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.manifold import TSNE

from core.vectors.algebra import unit
from core.vectors.tsne import exact_tsne


@pytest.mark.parametrize("count", [20, 60])
def test_the_places_are_scikit_learns(count):
    vectors = unit(make_blobs(count, 12, centers=4, cluster_std=4, random_state=count)[0])
    start, perplexity = vectors[:, :2] * 1e-4, min(15, (count - 1) / 3)
    theirs = TSNE(
        init=start.copy(),
        perplexity=perplexity,
        early_exaggeration=1.5,
        learning_rate=max(5, count / 8),
        max_iter=260,
        method="exact",
    ).fit_transform(vectors)
    ours = exact_tsne(vectors, start, perplexity)
    np.testing.assert_allclose(ours, theirs, atol=0.02 * np.ptp(theirs))


def test_equal_vectors_get_places():
    vectors = np.repeat(np.eye(2), 20, axis=0)
    assert np.isfinite(exact_tsne(vectors, vectors * 1e-4, 13)).all()
