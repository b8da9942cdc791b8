"""The manual's Python examples and commands run, on files like those that they name."""

import re
import shlex
import sys
import types
from pathlib import Path

import pandas as pd
import pytest

import core
from core.cli.main import main

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOME_REPORTS = core.load_sample("reports").select(range(150))


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def commands(page):
    """The settings and arguments of each command that ends by itself and fetches nothing."""
    for line in "".join(blocks(page, "sh")).replace("\\\n", "").splitlines():
        words = shlex.split(line.partition(" > ")[0], comments=True)
        settings = dict(word.split("=") for word in words if re.match(r"[A-Z_]+=", word))
        program, *arguments = words[len(settings) :] or [""]
        if program == "textlightbox" and arguments and arguments[0] not in ("--port", "download"):
            yield settings, arguments


def write_named_files(source):
    texts = SOME_REPORTS.texts
    table = pd.DataFrame(
        {
            "id": SOME_REPORTS.ids,
            "patient_id": [f"P{row // 2}" for row in range(len(texts))],
            **SOME_REPORTS.columns,
            "text": texts,
            "Findings": [text.split("\n")[-2] for text in texts],
            "Impression": [text.split("\n")[-1] for text in texts],
        }
    )
    for name in re.findall(r"(?<!> )(?<!--out )(?<![\w/-])[\w-]+\.(?:csv|xlsx|txt)\b", source):
        if name.endswith(".xlsx"):
            table.to_excel(name, sheet_name="May", index=False)
        elif name.endswith(".csv"):
            table.to_csv(name, index=False)
        else:
            Path(name).write_text("\n\n".join(texts), "utf-8")


@pytest.fixture(autouse=True)
def as_installed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "textlightbox", types.SimpleNamespace(core=core))
    whole = core.load_sample
    monkeypatch.setattr(
        core, "load_sample", lambda name: SOME_REPORTS if name == "reports" else whole(name)
    )


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples_run(page):
    source = "\n".join(blocks(page, "python"))
    write_named_files(source)
    exec(compile(source, page.name, "exec"), {"core": core})


@pytest.mark.parametrize("page", [p for p in PAGES if any(commands(p))], ids=lambda p: p.name)
def test_commands_run(page, monkeypatch, capfd):
    for settings, arguments in commands(page):
        write_named_files(" ".join(arguments))
        with monkeypatch.context() as patch:
            for name, value in settings.items():
                patch.setenv(name, value)
            assert main(arguments) == 0, capfd.readouterr().err
