"""Hostile-sized input through the command line, under a cap on memory and processor time."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

pytest.importorskip("resource", reason="this system has no resource limits")

MEGABYTE = 2**20
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from core.cli.main import main
sys.exit(main(sys.argv[1:]))
"""


def workbook(padding=0):
    book, plain, packed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["text"])
    book.active.append(["Lung nodule."])
    book.save(plain)
    with (
        zipfile.ZipFile(plain) as source,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as out,
    ):
        for name in source.namelist():
            with out.open(name, "w") as part:
                part.write(source.read(name))
                part.writelines([b" " * MEGABYTE] * padding * name.endswith("sheet1.xml"))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "outcome"),
    [
        ("word.txt", lambda: b"lung " + b"a" * 5 * MEGABYTE, "document,lung"),
        ("marks.txt", lambda: b"lung " + b"(." * (5 * MEGABYTE // 2), "document,lung"),
        ("row.csv", lambda: b"a," * (5 * MEGABYTE // 2), "columns"),
        ("bomb.xlsx", lambda: workbook(padding=300), "limit of 200 MB"),
        ("list.json", lambda: b"[" + b'"a",' * (4 * MEGABYTE) + b'"a"]', "500,000 documents"),
        ("cut.xlsx", lambda: workbook()[:-200], "damaged"),
        ("picture.csv", lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 99, "picture"),
    ],
)
def test_it_gives_a_result_or_a_refusal(tmp_path, name, make, outcome):
    (tmp_path / name).write_bytes(make())
    command = [sys.executable, "-c", CAPPED, "matrix", str(tmp_path / name), "--negation"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == (0 if outcome.startswith("document") else 2), done.stderr
    assert outcome in (done.stdout or done.stderr)
