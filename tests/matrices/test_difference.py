import core
from core.corpus.documents import as_corpus
from core.matrices.difference import difference, find_edits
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


STATEMENTS = ["Right lung nodule.", "Large pleural effusion.", "Small pneumothorax after biopsy."]


def test_deleting_the_first_statement_changes_only_that_one():
    change = difference(core.analyze(STATEMENTS), core.analyze(STATEMENTS[1:]), Weighting.COUNT)
    assert change.ids == ["Doc1", "Doc2", "was Doc1"]
    assert change.values.tolist() == [[0, 0, 0], [0, 0, 0], [-1, -1, -1]]


def test_an_edited_statement_is_known_by_its_words_when_the_numbers_shift():
    now = as_corpus([STATEMENTS[1], "Large pneumothorax after biopsy.", "Liver cyst."])
    edits = find_edits(as_corpus(STATEMENTS), now)
    assert (edits.added, edits.removed, edits.edited) == (["Doc3"], ["Doc1"], ["Doc2"])
    assert edits.earlier == {0: 1, 1: 2}


def test_documents_with_ids_of_their_own_are_known_by_them():
    before = core.Corpus(["normal", "normal", "cyst"], ["a", "b", "c"])
    edits = find_edits(before, core.Corpus(["normal", "normal"], ["b", "c"]))
    assert (edits.added, edits.removed, edits.edited) == ([], ["a"], ["c"])
