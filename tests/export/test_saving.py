import codecs
import errno
import io
import os
import subprocess
import sys
import tracemalloc
import zipfile
from pathlib import Path

import pytest

import core
from core.cli import commands
from core.cli.main import main
from core.export import tokens as token_files
from core.export.files import Export
from core.export.spreadsheets import table_export
from core.limits import current_limits

ROOT = Path(__file__).resolve().parents[2]
posix = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX system")


def export(folder, text, *groups):
    (folder / "in.txt").write_text(text, "utf-8")
    only = [f"--only={group}" for group in groups or ("matrices", "tokens")]
    return ["export", str(folder / "in.txt"), "--out", str(folder / "out"), *only]


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def command(arguments, **options):
    program = [sys.executable, "-m", "core", *arguments]
    return subprocess.run(program, cwd=ROOT, stderr=subprocess.PIPE, text=True, **options)


@pytest.fixture
def earlier(tmp_path, capfd):
    assert main(export(tmp_path, "Old cyst.")) == 0
    capfd.readouterr()
    return contents(tmp_path / "out")


@pytest.mark.parametrize(
    ("fault", "status"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, "Disk full"), 2)]
)
@pytest.mark.parametrize("where", ["core.export.excel._cell", "core.export.tokens.write_rows"])
def test_a_failed_export_leaves_the_earlier_one(
    tmp_path, earlier, monkeypatch, capfd, where, fault, status
):
    def fail(*_):
        raise fault

    monkeypatch.setattr(where, fail)
    assert main(export(tmp_path, "New mass.")) == status
    assert contents(tmp_path / "out") == earlier
    (line,) = capfd.readouterr().err.splitlines()
    assert line.endswith("No file was changed.")


def test_a_file_that_cannot_be_replaced_undoes_the_others(tmp_path, earlier):
    (tmp_path / "out" / "tokens.csv").unlink()
    (tmp_path / "out" / "tokens.csv").mkdir()
    assert main(export(tmp_path, "New mass.", "matrices", "sparse", "tokens")) == 2
    assert contents(tmp_path / "out") == earlier | {"tokens.csv": False}


@posix
def test_a_disk_that_really_fills_up(tmp_path, earlier):
    import resource

    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    result = command(export(tmp_path, "New mass."), preexec_fn=small_files)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert contents(tmp_path / "out") == earlier


@posix
def test_a_private_file_stays_private(tmp_path, earlier):
    (tmp_path / "out" / "tf.csv").chmod(0o600)
    main(export(tmp_path, "New mass."))
    assert (tmp_path / "out" / "tf.csv").stat().st_mode & 0o777 == 0o600
    assert contents(tmp_path / "out").keys() == earlier.keys()


@pytest.mark.parametrize("out", ["nodir/v.txt", ".", "in.txt/v.txt"])
def test_vectors_refuses_a_place_before_training(tmp_path, monkeypatch, capfd, out):
    monkeypatch.setattr(commands, "train_vectors", lambda *_, **__: pytest.fail("It trained."))
    (tmp_path / "in.txt").write_text("lung")
    assert main(["vectors", str(tmp_path / "in.txt"), "--out", str(tmp_path / out)]) == 2
    assert "cannot be written" in capfd.readouterr().err
    assert list(contents(tmp_path)) == ["in.txt"]


@posix
@pytest.mark.parametrize(("stream", "status", "lines"), [(1, 2, 1), (2, 0, 0)])
def test_a_closed_stream_gives_no_traceback(stream, status, lines):
    result = command(["matrix", "samples/statements.txt"], preexec_fn=lambda: os.close(stream))
    assert (result.returncode, result.stderr.count("\n")) == (status, lines)


def test_excel_is_told_of_accents_and_programs_are_not(tmp_path, capfd):
    main(export(tmp_path, "Sjögren"))
    files = contents(tmp_path / "out")
    assert files["count.csv"] == codecs.BOM_UTF8 + "document,sjögren\nDoc1,1\n".encode()
    main(["matrix", str(tmp_path / "in.txt"), "--weighting", "count"])
    assert capfd.readouterr().out == "document,sjögren\nDoc1,1\n"
    assert table_export("a.csv", lambda: {"term": ["cyst"]}).data() == b'term\n"cyst"\n'


def test_a_long_file_is_whole_after_its_mark():
    content = os.urandom(2 * 2**20 + 5)
    assert Export("a.csv", lambda file: file.write(content)).data() == codecs.BOM_UTF8 + content


def test_tokens_are_the_same_in_any_batches(monkeypatch):
    recipe = core.Recipe(abbreviations={"RLL": "right lower lobe"})
    file = token_files.tokens_export(core.analyze(["Cyst in the RLL. RLL mass."], recipe).tokens)
    whole = file.data()
    monkeypatch.setattr(token_files, "_BATCH_TOKENS", 2)
    assert file.data() == whole


def test_a_large_download_is_zipped_and_never_held_whole():
    tokens = core.analyze(core.load_sample("reports").texts * 3).tokens
    file = token_files.tokens_export(tokens)
    assert file.for_download(current_limits()) is file
    whole = file.data()
    tracemalloc.start()
    zipped = file.for_download(current_limits(shared=True)).data()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    unzipped = zipfile.ZipFile(io.BytesIO(zipped)).read("tokens.csv")
    assert unzipped.decode("utf-8-sig") == whole.decode("utf-8-sig")
    assert peak < len(whole)


def test_the_script_knows_its_workspace_and_says_how_to_run_it(tmp_path):
    def run(folder):
        plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        program = [sys.executable, tmp_path / "out" / "reproduce.py"]
        return subprocess.run(program, cwd=folder, env=plain, capture_output=True, text=True)

    main(export(tmp_path, "Old cyst.\n" * 600, "code"))
    assert "cyst" in run(ROOT).stdout
    assert run(tmp_path).stderr.startswith("This Python has no Text Lightbox.")
    main(export(tmp_path, "New mass.\n" * 600, "workspace"))
    assert "holds other documents" in run(ROOT).stderr
