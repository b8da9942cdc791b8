import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st

import core

SIDES = st.sampled_from(["pre", "post"])


@pytest.fixture
def analysis():
    return core.analyze(["tube", "small nodule. nodule", "", "tube above nodule carina"], "plain")


def test_ids_go_by_frequency_and_then_by_first_appearance(analysis):
    sequences = core.to_sequences(analysis)
    assert sequences.words[2:] == ["nodule", "tube", "small", "above", "carina"]
    assert sequences.padded().tolist() == [[0, 0, 0, 3], [0, 4, 2, 2], [0] * 4, [3, 5, 2, 6]]
    assert sequences.padded(2).tolist() == [[0, 3], [2, 2], [0, 0], [2, 6]]
    assert sequences.padded(2, "post", "post").tolist() == [[3, 0], [4, 2], [0, 0], [3, 5]]


def test_rare_terms_become_unknown(analysis):
    assert core.to_sequences(analysis, 4).ids(3).tolist() == [3, 1, 2, 1]


@given(st.lists(st.lists(st.sampled_from("abcde"), max_size=7)), st.integers(1, 8), SIDES, SIDES)
def test_padding_equals_list_slicing(documents, length, padding, truncating):
    documents = [["a"], *documents]
    sequences = core.to_sequences(core.analyze(map(" ".join, documents), "plain"))
    expected = []
    for words in documents:
        ids = [sequences.words.index(word) for word in words]
        ids = ids[-length:] if truncating == "pre" else ids[:length]
        zeros = [0] * (length - len(ids))
        expected.append(zeros + ids if padding == "pre" else ids + zeros)
    assert sequences.padded(length, padding, truncating).tolist() == expected
    assert sequences.padded(length, padding, truncating, [-1]).tolist() == expected[-1:]


def test_a_lookup_equals_one_hot_rows_times_the_table(analysis):
    sequences = core.to_sequences(analysis)
    ids, table = sequences.padded(3), sequences.random_table(5)
    assert (sequences.one_hot(ids).toarray() == np.eye(7)[ids.ravel()]).all()
    assert (core.embed(ids, table) == (sequences.one_hot(ids) @ table).reshape(4, 3, 5)).all()


def test_only_words_with_a_vector_fill_the_table(analysis):
    vectors = KeyedVectors(2)
    vectors.add_vectors(["tube", "lung"], np.array([[1, 2], [3, 4]]))
    table = core.to_sequences(analysis, 5).embedding_table(vectors)
    assert table.tolist() == [[0, 0], [0, 0], [0, 0], [1, 2], [0, 0]]


@pytest.mark.parametrize("options", [{"length": 0}, {"padding": "left"}, {"length": 10**9}])
def test_bad_options_get_a_message(analysis, options):
    with pytest.raises(core.UserError):
        core.to_sequences(analysis).padded(**options)
