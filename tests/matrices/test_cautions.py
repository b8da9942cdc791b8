import core
from core.matrices.cautions import lost_words, merged_documents

TEXTS = ["No pneumothorax.", "Pneumothorax.", "Tube above the carina", "Tube below the carina"]


def test_the_primer_recipe_loses_words_and_merges_documents():
    analysis = core.analyze(TEXTS, "primer")
    lost = lost_words(analysis.tokens)
    assert (lost.count, lost.words) == (3, ["above", "below", "no"])
    assert lost.examples == [(0, (0, 2)), (2, (5, 10)), (3, (5, 10))]
    assert merged_documents(analysis) == [(0, 1), (2, 3)]


def test_the_clinical_recipe_loses_nothing():
    analysis = core.analyze(TEXTS, negation=True)
    assert lost_words(analysis.tokens) is None
    assert merged_documents(analysis) == []


def test_case_and_punctuation_do_not_make_documents_different():
    assert merged_documents(core.analyze(["Nodule, 5mm.", "NODULE 5 mm", "Nodule, 5mm."])) == []
