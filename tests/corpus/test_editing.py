import pytest

from core.corpus.documents import Corpus
from core.corpus.editing import edited
from core.errors import UserError
from core.limits import Limits

CORPUS = Corpus(["a", "b", "c"], ["x", "y", "z"], {"patient": ["1", "2", "3"]}, sample="ours")


def test_edits_keep_other_columns_with_their_rows():
    added = [{"text": "d"}, {"id": "no text yet"}]
    result = edited(CORPUS, {2: {"text": "C", "label": "new"}}, added, [0], Limits(1, 9))
    assert (result.ids, result.texts) == (["y", "z", "Doc4"], ["b", "C", "d"])
    assert (result.labels, result.columns["patient"]) == (["", "new", ""], ["2", "3", ""])
    assert result.sample is None
    assert CORPUS.texts == ["a", "b", "c"]


def test_refusals():
    with pytest.raises(UserError, match="no text"):
        edited(CORPUS, {0: {"text": None}}, [], [1, 2], Limits(1, 9))
    with pytest.raises(UserError, match="3 documents"):
        edited(CORPUS, {}, [{"text": "d"}], [], Limits(1, 3))
