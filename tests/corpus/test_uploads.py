import pytest

from core.corpus.contents import Source
from core.corpus.documents import as_corpus
from core.corpus.samples import load_sample
from core.corpus.uploads import Uploads
from core.errors import UserError
from core.limits import Limits

LIMITS = Limits(1, 10)
A = Source("a.csv", b"id,text,label,site\n1,Mass.,x,north\n2,Cyst.,y,south\n3,Mass.,x,north\n")
B = Source("b.csv", b"report,remark\nClear lungs.,fine\n")
BAD = Source("bad.pdf", b"Access denied")
WORSE = Source("worse.json", b"[{")


@pytest.fixture
def start():
    return Uploads.of(load_sample("statements"))


def test_good_files_are_read_and_each_bad_one_is_named(start):
    uploads = start.add([BAD, A, WORSE], LIMITS)
    assert uploads.corpus.texts == ["Mass.", "Cyst.", "Mass."]
    assert [file.name for file in uploads.files if file.refusal] == ["bad.pdf", "worse.json"]
    assert uploads.remove([uploads.files[0].key], LIMITS).corpus is uploads.corpus


def test_what_changes_no_document_keeps_the_corpus(start):
    assert start.add([BAD], LIMITS).corpus is start.corpus
    uploads = start.add([A, B], LIMITS)
    assert uploads.add([A], LIMITS) is uploads
    assert uploads.edit({0: {"text": "Mass."}}, [{"text": " "}], [], LIMITS) is uploads
    assert uploads.add([BAD], LIMITS).corpus is uploads.corpus


def test_edits_and_choices_outlast_other_files(start):
    uploads = start.add([A], LIMITS)
    key = uploads.files[0].key
    uploads = uploads.edit({}, [{"text": "Typed.", "label": "z"}], [0], LIMITS)
    uploads = uploads.edit({0: {"text": "Big cyst."}}, [], [], LIMITS)
    uploads = uploads.reread(key, LIMITS, label_column="site").add([B, BAD], LIMITS)
    assert uploads.corpus.texts == ["Big cyst.", "Mass.", "Typed.", "Clear lungs."]
    uploads = uploads.remove([file.key for file in uploads.files[-2:]], LIMITS)
    assert (uploads.corpus.ids, uploads.corpus.labels) == (
        ["2", "3", "Doc1"],
        ["south", "north", "z"],
    )
    assert uploads.file(key).account[-1] == "You edited 1 document and removed 1 document."
    assert len(uploads.without_edits([key], LIMITS).corpus) == 4
    assert uploads.remove([key], LIMITS).corpus.texts == ["Typed."]


def test_files_join_own_text_and_replace_a_sample(start):
    corpus = Uploads.of(as_corpus(["Mine."])).add([B], LIMITS).corpus
    assert (corpus.texts, corpus.ids) == (["Mine.", "Clear lungs."], ["Doc1", "Doc2"])
    uploads = start.add([B], LIMITS)
    assert uploads.corpus.ids == ["Doc1"]
    assert uploads.remove([uploads.files[0].key], LIMITS).corpus is start.corpus
    assert len(start.edit({}, [{"text": "More."}], [], LIMITS).corpus) == 4


def test_duplicates_go_across_files(start):
    uploads = start.add([A, Source("c.txt", b"Cyst.")], LIMITS).without_duplicates(LIMITS)
    assert uploads.corpus.ids == ["1", "2"]


def test_only_the_file_that_crosses_the_limit_is_refused(start):
    uploads = start.add([A, Source("c.csv", b"text\n" + b"a\n" * 8), B], LIMITS)
    assert len(uploads.corpus) == 4
    assert "10 documents" in uploads.files[1].refusal


def test_a_file_with_an_empty_text_column_can_be_mended(start):
    uploads = start.add([Source("a.csv", b"text,remark\n,Mass.\n")], LIMITS)
    key = uploads.files[-1].key
    uploads = uploads.reread(key, LIMITS, text_columns=("remark",))
    assert uploads.corpus.texts == ["Mass."]
    with pytest.raises(UserError, match="no text"):
        uploads.reread(key, LIMITS, text_columns=("text",))


def test_a_workspace_makes_no_junk_documents(read):
    with pytest.raises(UserError, match="saved workspace"):
        read({"w.json": '{"format": "text-lightbox-workspace", "version": 1, "workspace": {}}'})
