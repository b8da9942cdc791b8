import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import core
from core.compare import near_duplicates as module

texts = st.lists(st.sampled_from("abcdef"), max_size=6).map(" ".join)


def jaccard(first, second):
    first, second = set(first.split()), set(second.split())
    return len(first & second) / max(1, len(first | second))


@given(st.lists(texts, min_size=1, max_size=9).filter(any), st.sampled_from([0.5, 0.8, 1]))
def test_each_document_gets_its_closest_earlier_one(documents, least):
    found = core.near_duplicates(core.analyze(documents, "plain"), least)
    best = {
        row: max((jaccard(text, other) for other in documents[:row]), default=0)
        for row, text in enumerate(documents)
    }
    assert dict(zip(found.rows, found.overlaps, strict=True)) == {
        row: overlap for row, overlap in best.items() if overlap >= least
    }
    for row, original, overlap in zip(found.rows, found.originals, found.overlaps, strict=True):
        assert original < row
        assert jaccard(documents[row], documents[original]) == overlap


@pytest.mark.parametrize("least", [0.5, 0.8, 0.9])
def test_minhash_finds_nearly_all_that_every_pair_does(monkeypatch, least):
    random = np.random.default_rng(0)
    words = np.tile(random.integers(0, 3000, (400, 40)), (3, 1))
    words = np.where(random.random(words.shape) < random.random((1200, 1)) / 5, words + 3000, words)
    analysis = core.analyze([" ".join(f"w{word}" for word in row) for row in words], "plain")
    exact = core.near_duplicates(analysis, least)
    monkeypatch.setattr(module, "EXHAUSTIVE", 0)
    likely = core.near_duplicates(analysis, least)
    assert exact.exhaustive
    assert not likely.exhaustive
    assert set(likely.rows) <= set(exact.rows)
    assert len(likely.rows) >= 0.98 * len(exact.rows) > 30


def test_one_template_does_not_make_the_work_quadratic(monkeypatch):
    measured, count = [], module._shared_counts
    monkeypatch.setattr(
        module, "_shared_counts", lambda *pairs: measured.append(len(pairs[1])) or count(*pairs)
    )
    template = " ".join(f"w{word}" for word in range(20))
    found = core.near_duplicates(core.analyze([f"{template} x{n}" for n in range(5000)], "plain"))
    assert len(found.rows) > 4900
    assert sum(measured) < 100 * 5000


def test_differences_and_a_bad_overlap():
    analysis = core.analyze(["No left effusion.", "Left effusion, small."])
    assert core.near_duplicates(analysis).differing_terms(0, 1) == (["no"], ["small"])
    with pytest.raises(core.UserError, match="overlap"):
        core.near_duplicates(analysis, 80)


def test_a_vocabulary_limit_hides_no_difference():
    texts = ["normal heart lungs pneumothorax", "normal heart lungs fracture"]
    found = core.near_duplicates(core.analyze(texts, "plain", max_terms=3), 0.5)
    assert found.overlaps.tolist() == [3 / 5]
    assert found.differing_terms(0, 1) == (["pneumothorax"], ["fracture"])
