import numpy as np
import pytest
from scipy import sparse
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from core.classify.estimators import PENALTY_C
from core.classify.many_labels import ManyLabels


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
@pytest.mark.parametrize("seed", range(3))
def test_it_finds_scikit_learns_optimum_with_rare_and_missing_labels(form, seed):
    random = np.random.default_rng(seed)
    truth = 2 * np.minimum(random.zipf(1.5, 300), 25)
    counts = random.poisson(random.gamma(0.3, 1, (51, 40))[truth] + 0.1)
    values = form(counts / np.linalg.norm(counts, axis=1, keepdims=True))
    theirs = LogisticRegression(C=PENALTY_C, solver="newton-cg", tol=1e-9).fit(values, truth)
    ours = ManyLabels(PENALTY_C).fit(values, truth)
    chances = softmax(values @ ours.coef_.T + ours.intercept_, axis=1)
    np.testing.assert_allclose(chances, theirs.predict_proba(values), atol=0.02)
    assert (ours.predict(values) == theirs.predict(values)).mean() > 0.99
