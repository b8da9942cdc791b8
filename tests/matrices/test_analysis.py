import math
import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

import core
from core.matrices.arithmetic import explain, number
from core.matrices.occurrences import term_spans
from core.matrices.slices import Order, take_slice
from core.matrices.term_search import search_terms
from core.matrices.weights import LogBase, RowNorm, Weighting
from core.recipes.recipe import Normaliser, Numbers, StopList
from core.recipes.steps import document_tokens
from core.text.words.tokenizers import Tokenizer


@pytest.mark.parametrize("weighting", Weighting)
def test_primer_statements_give_the_published_tables(shared_data, weighting):
    folder = shared_data / "primer"
    analysis = core.analyze(core.read_documents(folder / "statements.txt"), "primer")
    expected = pd.read_csv(folder / f"{weighting}.csv", index_col="document")
    pd.testing.assert_frame_equal(analysis.frame(weighting), expected, check_dtype=False, atol=1e-9)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        ({"sublinear": True}, {"sublinear_tf": True}),
        ({"smooth": False, "row_norm": "l1"}, {"smooth_idf": False, "norm": "l1"}),
        ({"row_norm": "none"}, {"norm": None}),
    ],
)
def test_sklearn_formula_agrees_with_tfidfvectorizer(many_texts, ours, theirs):
    analysis = core.analyze(many_texts, "plain", replace(core.FORMULAS["sklearn"], **ours))
    reference = TfidfVectorizer(token_pattern=r"\w+", **theirs)
    expected = reference.fit_transform(many_texts)
    assert analysis.terms == list(reference.get_feature_names_out())
    assert abs(analysis.matrix("tfidf") - expected).max() < 1e-9


def test_ngrams_and_frequency_limits_agree_with_countvectorizer(many_texts):
    texts = [" ".join(filter(str.isalpha, text.split())) for text in many_texts[:1500]]
    analysis = core.analyze(texts, "plain", ngrams=3, min_df=2, max_df=0.2)
    reference = CountVectorizer(token_pattern=r"\w+", ngram_range=(1, 3), min_df=2, max_df=0.2)
    assert (analysis.matrix("count") != reference.fit_transform(texts)).nnz == 0
    assert analysis.terms == list(reference.get_feature_names_out())


def test_vocabulary_size_keeps_the_commonest_terms():
    assert core.analyze(["b b b c", "z z d"], max_terms=2).terms == ["b", "z"]


@pytest.mark.parametrize(
    ("formula", "nodule", "lung"),
    [("primer", 0.1505, 0), ("textbook", 0.3466, 0), ("sklearn", 0.8148, 0.5797)],
)
def test_a_term_in_every_document_keeps_its_column(formula, nodule, lung):
    weights = core.analyze(["lung nodule", "lung mass"], formula=formula).frame("tfidf")
    assert weights.loc["Doc1", ["nodule", "lung"]].tolist() == pytest.approx(
        [nodule, lung], abs=5e-5
    )


def test_textbook_example():
    texts = ["good boy", "good girl", "boy girl good"]
    weights = core.analyze(texts, "plain", "textbook").frame("tfidf")
    assert weights["boy"].tolist() == pytest.approx([0.2027, 0, 0.1352], abs=5e-5)
    assert not weights["good"].any()


def test_a_rare_word_in_a_long_document_is_small_and_not_zero():
    analysis = core.analyze(["rare " + "common " * 299, "common"])
    weight = analysis.frame("tfidf").loc["Doc1", "rare"]
    assert weight == pytest.approx(math.log10(2) / 300)
    assert [number(value) for value in (weight, 0.00001234, 100, 0)] == [
        "0.001",
        "0.0000123",
        "100",
        "0",
    ]


@pytest.mark.parametrize("formula", core.FORMULAS)
def test_an_emptied_document_is_a_labelled_row_of_zeros(formula):
    frame = core.analyze(["No.", "Effusion."], "primer", formula).frame("tfidf")
    assert frame.loc["Doc1"].tolist() == [0]


@pytest.mark.parametrize(
    ("texts", "options", "cause"),
    [
        (["the", "of"], {}, "stop-word step"),
        (["effusion", "edema"], {"ngrams": (2, 2)}, "n-gram setting"),
        (["effusion", "edema"], {"min_df": 2}, "document frequency"),
        ([], {}, "no words"),
        (["", "..."], {}, "no words"),
        (["a", None], {}, "Document 2"),
        ("one string", {}, "list of documents"),
        (["x"], {"recipe": "fancy"}, "clinical, primer, plain"),
        (["x"], {"ngrams": 0}, "n-gram range"),
    ],
)
def test_a_fault_names_its_cause(texts, options, cause):
    with pytest.raises(core.UserError, match=cause):
        core.analyze(texts, **options)


def test_no_ngram_crosses_a_sentence_end():
    terms = core.analyze(["Heart is normal. Effusion is present."], ngrams=(2, 2)).terms
    assert terms == ["effusion present", "heart normal"]


def test_stop_words_go_before_stemming():
    assert core.analyze(["This was stable"], "primer").terms == ["stabl"]


def test_two_documents_with_one_id_are_two_rows():
    frame = core.analyze(core.Corpus(["left", "right"], ["7", "7"])).frame("count")
    assert frame.to_numpy().tolist() == [[1, 0], [0, 1]]


def test_a_large_frame_is_sparse_and_filled_with_zeros(captions):
    analysis = core.analyze(captions)
    column = analysis.frame("tfidf")["axial"]
    assert isinstance(column.dtype, pd.SparseDtype)
    expected = analysis.matrix("tfidf")[:, analysis.terms.index("axial")].toarray().ravel()
    assert np.array_equal(column.to_numpy(), expected)


@pytest.mark.parametrize("order", Order)
def test_a_slice_has_the_values_of_the_whole_matrix(order):
    analysis = core.analyze(core.load_sample("impressions"), formula="sklearn")
    shown = take_slice(analysis, np.arange(3, 11), order=order)
    assert len(shown.terms) == 20
    for weighting in Weighting:
        whole = analysis.frame(weighting).loc[shown.ids, shown.terms]
        assert np.array_equal(shown.values[weighting], whole)


def test_a_search_goes_through_the_recipe():
    analysis = core.analyze(["Liver metastasis", "Clear lungs", "Bone metastases"])
    found = search_terms(analysis, "Metastases")
    assert found.rows.tolist() == [0, 2]
    assert [analysis.terms[column] for column in found.columns] == ["metastasis"]


@pytest.mark.parametrize(
    ("options", "term", "marked"),
    [
        ({}, "effusion", ["effusions", "Effusion"]),
        ({"ngrams": 2}, "effusion left", ["Effusion on the left"]),
        ({"recipe": core.Recipe(phrases=["ground glass"])}, "ground_glass", ["Ground-glass"]),
    ],
)
def test_a_term_is_found_in_its_document(options, term, marked):
    text = "Ground-glass and effusions. Left lung. Effusion on the left."
    spans = term_spans(core.analyze([text], **options).tokens, 0, term)
    assert [text[start:end] for start, end in spans] == marked


WORDS = (
    "no No the of left Lungs lung effusions effusion 2.5 5mm L4-L5 US a A but seen not é 肺 , . ? :"
)
texts = st.lists(
    st.lists(
        st.sampled_from([*WORDS.split(), "\n", "\n\n", "1."]) | st.text(max_size=5), max_size=14
    ).map(" ".join),
    min_size=1,
    max_size=5,
)
recipes = st.builds(
    core.Recipe,
    tokenizer=st.sampled_from([Tokenizer.CLINICAL, Tokenizer.WORDS, Tokenizer.NLTK]),
    lowercase=st.booleans(),
    numbers=st.sampled_from(Numbers),
    stop_list=st.sampled_from(StopList),
    normaliser=st.sampled_from([Normaliser.LEMMA, Normaliser.PORTER, Normaliser.NONE]),
    negation=st.booleans(),
    phrases=st.sampled_from([(), ("left lung", "the of")]),
    abbreviations=st.sampled_from([(), (("US", "ultrasound of the"),)]),
)
formulas = st.builds(
    core.Formula,
    *(st.booleans(), st.booleans(), st.sampled_from(LogBase)),
    *(st.booleans(), st.booleans(), st.sampled_from(RowNorm)),
)


def analysed(*arguments, **options):
    try:
        return core.analyze(*arguments, **options)
    except core.UserError:
        assume(False)


@given(texts, recipes, st.integers(1, 3), st.integers(1, 2), st.booleans())
def test_tf_rows_sum_to_one_or_zero_and_binary_is_the_sign(
    texts, recipe, ngrams, min_df, sublinear
):
    analysis = analysed(
        texts, recipe, core.Formula(sublinear=sublinear), ngrams=ngrams, min_df=min_df
    )
    counts = analysis.matrix("count").toarray()
    assert analysis.matrix("tf").toarray().sum(axis=1) == pytest.approx(counts.any(axis=1) * 1.0)
    assert np.array_equal(analysis.matrix("binary").toarray(), np.sign(counts))
    assert analysis.terms == sorted(set(analysis.terms))


@given(texts, recipes, formulas, st.integers(1, 2))
def test_the_order_of_documents_does_not_change_their_values(texts, recipe, formula, ngrams):
    forwards = analysed(texts, recipe, formula, ngrams=ngrams)
    backwards = core.analyze(texts[::-1], recipe, formula, ngrams=ngrams)
    assert forwards.terms == backwards.terms
    assert forwards.matrix("tfidf").toarray() == pytest.approx(
        backwards.matrix("tfidf").toarray()[::-1]
    )


@given(texts, recipes)
def test_the_step_view_agrees_with_the_matrix(texts, recipe):
    analysis = analysed(texts, recipe)
    for row, counts in enumerate(analysis.matrix("count").toarray()):
        stepped = [token.term for token in document_tokens(analysis.tokens, row)]
        assert [stepped.count(term) for term in analysis.terms] == counts.tolist()


@given(formulas)
def test_the_working_that_is_shown_gives_the_value_that_is_shown(formula):
    analysis = core.analyze(["lung lung nodule mass", "lung mass", "cyst lung"], formula=formula)
    names = {"ln": math.log, "log10": math.log10, "log2": math.log2, "sqrt": math.sqrt}
    for column in range(len(analysis.terms)):
        for step in explain(analysis, 0, column).steps.values():
            python = step.working.translate(str.maketrans("×₁₀₂", "*102"))
            python = re.sub(r"ln (\d+)", r"ln(\1)", python)
            python = python.replace("√", "sqrt").replace("²", "**2")
            assert not python or eval(python, names) == pytest.approx(step.value, rel=2e-3)


def test_the_divisor_of_a_long_document_has_a_short_working_that_adds_up():
    text = " ".join(f"t{n}" for n in range(1, 10) for _ in range(n))
    size = explain(core.analyze([text], formula="sklearn"), 0, 0).steps["size"]
    assert size.working == "√(9² + 8² + 7² + 6² + 55 for the other 5)"
    assert size.value == pytest.approx(math.sqrt(285))
