import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from sklearn.model_selection import StratifiedGroupKFold

from core.classify.folds import deal_folds, linked_groups, stratified_sample


def imbalance(classes, folds):
    table = np.array([np.bincount(folds[classes == kind], minlength=5) for kind in set(classes)])
    return (table / table.sum(axis=1, keepdims=True)).std(axis=1).mean()


def test_groups_join_through_a_chain():
    texts, patients = np.array([7, 7, 8, 9, 5]), np.array([1, 2, 2, 3, 4])
    assert linked_groups([texts, patients]).tolist() == [0, 0, 0, 1, 2]


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 25)), min_size=1), st.integers(0, 9))
def test_a_group_is_never_split(documents, seed):
    classes, groups = np.array(documents).T
    folds = deal_folds(classes, groups, 5, seed)
    assert len(set(zip(groups, folds, strict=True))) == len(set(groups))


@given(st.lists(st.integers(0, 4), min_size=1))
def test_lone_documents_spread_evenly_within_each_class(classes):
    classes = np.array(classes)
    folds = deal_folds(classes, np.arange(len(classes)), 5, 0)
    for kind in set(classes):
        assert np.ptp(np.bincount(folds[classes == kind], minlength=5)) <= 1


def test_folds_are_about_as_balanced_as_scikit_learns():
    random = np.random.default_rng(0)
    classes, groups = random.choice(3, 600, p=[0.7, 0.2, 0.1]), random.integers(0, 120, 600)
    theirs = np.zeros(600, int)
    for fold, (_, test) in enumerate(StratifiedGroupKFold(5).split(classes, classes, groups)):
        theirs[test] = fold
    ours = deal_folds(classes, groups, 5, 0)
    assert imbalance(classes, ours) <= imbalance(classes, theirs) + 0.005


def test_a_sample_keeps_proportions_and_every_stratum():
    strata = np.repeat([0, 1, 2], [900, 99, 1])
    assert np.bincount(strata[stratified_sample(strata, 100, 0)]).tolist() == [90, 10, 1]
