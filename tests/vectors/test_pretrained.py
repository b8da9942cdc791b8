import contextlib
import gzip
import pickle

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st

from core import UserError
from core.limits import Limits
from core.vectors.pretrained import read_pretrained

LIMITS = Limits(10, 10)


@pytest.mark.parametrize("form", [{}, {"binary": True}, {"write_header": False}])
def test_what_gensim_writes_gives_gensims_neighbours(tmp_path, form):
    vectors = KeyedVectors(7)
    words = ["Ménière", "2", *(f"w{n}" for n in range(40))]
    vectors.add_vectors(words, np.random.default_rng(1).normal(size=(len(words), 7)))
    vectors.save_word2vec_format(str(tmp_path / "vectors"), **form)
    read = read_pretrained((tmp_path / "vectors").read_bytes(), LIMITS)
    assert read.words == words
    found = {
        each.term: pytest.approx(each.cosine, abs=1e-5) for each in read.neighbours("W1", "w1")
    }
    assert found == dict(vectors.most_similar("w1"))
    with pytest.raises(UserError, match="not in the file"):
        read.neighbours("lung")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (pickle.dumps({"a": [1, 2]}), "pickle"),
        (pickle.dumps({"a": [1, 2]}, 0), "does not hold vectors"),
        (gzip.compress(b"a 1 2"), "Unpack"),
        (b"", "does not hold vectors"),
        (b"The lungs are clear.", "does not hold vectors"),
        (b"a 1 2 3\nb 1 2\n", "cut short"),
        (b"999999999999 300\nword \x00\x00", "cut short"),
        (b"a 1 nan\n", "ordinary numbers"),
    ],
)
def test_other_files_are_refused(data, message):
    with pytest.raises(UserError, match=message):
        read_pretrained(data, LIMITS)


def test_a_shared_host_keeps_only_the_first_words():
    data = b"".join(b"w%d 1 2\n" % number for number in range(30_000))
    read = read_pretrained(data, Limits(10, 10, shared=True))
    assert read.cut
    assert len(read.words) < 30_000


@given(st.sampled_from([b"", b"2 2\n", b"a 1 2\n"]), st.binary(max_size=40))
def test_any_bytes_give_vectors_or_a_refusal(start, rest):
    with contextlib.suppress(UserError):
        assert np.isfinite(read_pretrained(start + rest, LIMITS).array).all()


def test_a_file_that_was_cut_short_says_so():
    with pytest.raises(UserError, match="promises 3 words and holds 2"):
        read_pretrained(b"3 2\na 1 2\nb 3 4\n", LIMITS)
    assert "may be cut short" in read_pretrained(b"a 1.25 2.25\nb 3.25 4.2", LIMITS).account
    assert "cut short" not in read_pretrained(b"a 1.25 2.25\nb 3.25 4.25\n", LIMITS).account


def test_a_word_is_found_in_any_case_and_its_own_case_first():
    read = read_pretrained(b"Effusion 1 0\nfluid 1 0.1\nUS 0 1\nus -1 0\nwe -1 0.1\n", LIMITS)
    assert read.neighbours("effusion")[0].term == "fluid"
    assert read.neighbours("us")[0].term == "we"
