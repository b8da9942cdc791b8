import core
from core.matrices.difference import difference
from core.matrices.weights import Weighting


def test_an_edit_shows_as_terms_gained_and_lost_and_signed_cells():
    before = core.analyze(["lung nodule nodule", "liver cyst"])
    now = core.analyze(["lung mass", "liver cyst", "lung"])
    change = difference(before, now, Weighting.COUNT)
    assert (change.gained, change.lost, change.changed_cells) == (["mass"], ["nodule"], 3)
    assert change.terms == ["nodule", "lung", "mass"]
    assert change.values.tolist() == [[-2, 0, 1], [0, 0, 0], [0, 1, 0]]


def test_nothing_changes_between_equal_results():
    corpus = core.Corpus(["lung nodule", "liver"], ["same", "same"])
    change = difference(core.analyze(corpus), core.analyze(corpus), Weighting.TFIDF)
    assert (change.changed_cells, change.terms) == (0, [])
