import numpy as np
import pytest
from scipy import sparse

import core
from core.job_queue import quietly
from core.representations.basis import Basis
from core.representations.table import families

READY = [kind for kinds in families().values() for kind in kinds]
TEXTS = ["small left effusion effusion", "large left effusion", "renal stone left", "renal cyst"]


def dense(rows):
    return rows.toarray() if sparse.issparse(rows) else rows


@pytest.mark.parametrize("kind", READY, ids=lambda kind: kind.name)
def test_shares_add_up_to_the_cosine(kind):
    pair = core.similarity(core.analyze(TEXTS), 0, 1, kind.name)
    assert -1 <= pair.cosine <= 1
    assert not pair.shares or sum(pair.shares.values()) == pytest.approx(pair.cosine)


@pytest.mark.parametrize(
    "kind", [kind for kind in READY if kind.family.classifies], ids=lambda kind: kind.name
)
def test_a_document_that_is_held_out_changes_no_other_row(kind):
    seen = np.array([True] * len(TEXTS) + [False])
    first, second = (
        dense(kind.encode(Basis(core.analyze([*TEXTS, last]), seen), np.arange(4), quietly).rows)
        for last in ("aortic stone", "left left zebra cyst")
    )
    assert first.any()
    assert first == pytest.approx(second)


def test_what_cannot_read_an_unseen_document_is_no_method():
    with pytest.raises(core.UserError, match="unseen"):
        core.Method(representation="doc2vec")
    with pytest.raises(core.UserError, match="weighted_vectors"):
        core.Method(representation="bert")
