import os
import shutil
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent


def test_in_ci_only_a_listed_test_may_skip(tmp_path):
    folder = tmp_path / "clone" / "tests"
    folder.mkdir(parents=True)
    shutil.copy(TESTS / "conftest.py", folder)
    (folder / "test_module.py").write_text("import pytest\npytest.importorskip('no_such_module')")
    (folder / "test_some.py").write_text(
        "import pytest\n"
        "def test_data(shared_data): pass\n"
        "def test_unlisted(): pytest.skip('why')\n"
        "def test_wordnet_lemmas(): pytest.skip('why')\n"
    )
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors", folder],
        cwd=folder,
        env=os.environ | {"CI": "true", "PYTHONPATH": str(TESTS.parent)},
        capture_output=True,
        text=True,
    )
    assert "1 failed, 1 skipped, 2 errors" in result.stdout
