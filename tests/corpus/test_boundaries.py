import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import Corpus, UserError, load_sample
from core.corpus.boundaries import lines_of, with_boundary_switched
from core.corpus.contents import Source
from core.corpus.documents import as_corpus
from core.corpus.uploads import Uploads
from core.limits import current_limits

LIMITS = current_limits()
REPORT = "HISTORY: Cough.\nFINDINGS: Clear.\nIMPRESSION: Normal."


def all_lines(corpus):
    return [line for row in range(len(corpus)) for line in lines_of(corpus, row)]


@given(st.lists(st.integers(1, 5), max_size=8))
def test_a_switch_changes_one_boundary_and_no_line(places):
    corpus = as_corpus(["a\n\n  b\nc", "d", "e\nf"])
    for place in places:
        before = all_lines(corpus)
        corpus = with_boundary_switched(corpus, *before[place][:2])
        after = all_lines(corpus)
        assert [line.text for line in after] == list("abcdef")
        assert [at for at in range(6) if bool(before[at].start) != bool(after[at].start)] == [place]
        assert corpus.ids == [f"Doc{number + 1}" for number in range(len(corpus))]


def test_labels_and_own_ids_follow_their_text():
    corpus = Corpus(["a\nb", "c"], ["x", "y"], {"label": ["1", "2"]}, "label")
    split = with_boundary_switched(corpus, 0, 2)
    assert (split.ids, split.labels) == (["x", "x (continued)", "y"], ["1", "1", "2"])
    assert corpus.texts == ["a\nb", "c"]


def test_a_file_keeps_its_place_and_its_doubts():
    doubtful = f"{REPORT}\n\nFINDINGS: Cyst.\nIMPRESSION: Benign."
    sources = [Source("a.txt", REPORT.encode()), Source("b.txt", doubtful.encode())]
    uploads = Uploads.of(load_sample("statements")).add(sources, LIMITS)
    assert [file.loaded.doubted for file in uploads.files] == [(), (doubtful,)]
    split = uploads.with_boundary_switched(1, len(REPORT) + 2, LIMITS)
    assert split.corpus.columns["file"] == ["a.txt", "b.txt", "b.txt"]
    assert split.corpus.texts[:2] == [REPORT, REPORT]
    with pytest.raises(UserError, match="different files"):
        split.with_boundary_switched(1, 0, LIMITS)
