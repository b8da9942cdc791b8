import pytest

import core
from benchmarks.files import word, zipped
from core.corpus.contents import Source
from core.corpus.uploads import Uploads
from core.errors import UserError
from core.limits import Limits

SMALL = Limits(1, 100, shared=True)
FILES = {
    "normal/a.txt": b"No mass.\nNo cyst.",
    "sick/b.docx": word("Mass."),
    "sick/c.csv": b"id,text\n7,Cyst.\n",
    "sick/scan.png": b"\x89PNG",
    "run.log": b"Started",
    "inner.zip": zipped({"d.txt": b"Nested."}),
    "__MACOSX/._a.txt": b"\0\5",
    "sick/.DS_Store": b"\0\0",
}


def test_a_zip_file_and_a_folder_read_alike(read, tmp_path):
    for name, data in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    loaded = read({"all.zip": zipped(FILES)})
    for corpus in (loaded.corpus, core.read_documents(tmp_path)):
        assert corpus.texts == ["No mass.\nNo cyst.", "Mass.", "Cyst."]
        assert corpus.ids == ["normal/a.txt", "sick/b.docx", "7"]
        assert corpus.columns["folder"] == ["normal", "sick", "sick"]
    account = " ".join(loaded.notices)
    assert all(name in account for name in ("scan.png", "run.log", "inner.zip"))
    assert "DS_Store" not in account


def test_a_zip_file_counts_unpacked_with_what_is_packed_inside_it(read):
    for files in ({"a.txt": b"a" * 2**21}, {f"{n}.docx": word("Mass.") for n in range(3)}):
        with pytest.raises(UserError, match=r"all\.zip.*1 MB"):
            read({"all.zip": zipped(files)}, SMALL)


def test_each_file_of_a_zip_file_has_its_own_choices():
    tables = {"a.csv": b"text,x\nMass.,one\n", "b.csv": b"text,y\nCyst.,two\n"}
    source = Source("all.zip", zipped(tables))
    uploads = Uploads.of(core.load_sample("statements")).add([source], SMALL)
    uploads = uploads.reread(uploads.files[1].key, SMALL, text_columns=("y",))
    assert (uploads.corpus.texts, uploads.corpus.name) == (["Mass.", "two"], "all.zip")
    assert uploads.add([source], SMALL) is uploads


def test_every_bad_file_is_named(read):
    with pytest.raises(UserError, match=r"a\.pdf.*c\.json"):
        read({"a.pdf": "Denied", "b.txt": "Mass.", "c.json": "[{"})
