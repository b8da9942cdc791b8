"""A short script, and the same as a notebook, that makes the current matrices again."""

import hashlib
import json
from dataclasses import asdict
from itertools import chain
from pprint import pformat
from typing import Any

from ..corpus.documents import Corpus
from ..matrices.counts import Vocabulary
from ..settings import Settings
from ..workspace.file_format import WORKSPACE_FILE

_LONGEST_INLINE = 5_000

_IMPORT = """# Run this with the Python that has Text Lightbox:  python reproduce.py
# If you start it with `make run`, then in that folder:  .venv/bin/python PATH/TO/reproduce.py
import sys
from pathlib import Path

sys.path.append(str(Path.cwd()))
try:
    from textlightbox import core  # installed with pip
except ImportError:
    try:
        import core.matrices.analysis  # run from the Text Lightbox folder
    except ImportError:
        sys.exit(
            "This Python has no Text Lightbox. Install it with pip, or go to its folder "
            "and run: .venv/bin/python PATH/TO/reproduce.py"
        )"""
_READ = """# The documents are in the {name} that was saved with this file.
path = Path(globals().get("__file__", "")).parent / {name!r}
documents = core.read_workspace(path).corpus if path.exists() else None
if documents is None or core.fingerprint(documents) != {fingerprint!r}:
    sys.exit(f"{{path}} is missing or holds other documents. Put this script's own beside it.")"""
_MATRICES = """# SciPy sparse matrices: a row a document, a column for each of analysis.terms.
matrices = {name: analysis.matrix(name) for name in ("binary", "count", "tf", "tfidf")}
print(analysis.frame("tfidf").head())"""


def needs_workspace(corpus: Corpus) -> bool:
    """Whether the documents are too long to stand in the script."""
    size = corpus.characters + sum(map(len, corpus.ids))
    return corpus.sample is None and size > _LONGEST_INLINE


def fingerprint(corpus: Corpus) -> str:
    """A short code that changes with any text or id."""
    digest = hashlib.sha256()
    for text in chain(corpus.ids, corpus.texts):
        digest.update(f"{len(text)}:{text}".encode(errors="replace"))
    return digest.hexdigest()[:16]


def script(corpus: Corpus, settings: Settings) -> str:
    return "\n\n".join(_cells(corpus, settings)) + "\n"


def notebook(corpus: Corpus, settings: Settings) -> str:
    empty: dict[str, Any] = {
        "cell_type": "code",
        "metadata": {},
        "execution_count": None,
        "outputs": [],
    }
    cells = [
        empty | {"id": f"step-{number}", "source": source}
        for number, source in enumerate(_cells(corpus, settings), 1)
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return json.dumps(
        {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": cells},
        indent=1,
    )


def _cells(corpus: Corpus, settings: Settings) -> list[str]:
    if corpus.sample:
        documents = f"documents = core.load_sample({corpus.sample!r})"
    elif needs_workspace(corpus):
        documents = _READ.format(name=WORKSPACE_FILE, fingerprint=fingerprint(corpus))
    else:
        columns = dict(corpus.text_columns)  # they may be its sections
        inline = {"texts": corpus.texts, "ids": corpus.ids, "text_columns": columns or ()}
        documents = _call("documents = core.Corpus", _filled(inline))
    defaults = asdict(Vocabulary())
    limits = {name: v for name, v in asdict(settings.vocabulary).items() if v != defaults[name]}
    options = _filled(limits | {"sections": settings.sections})
    return [
        _IMPORT,
        documents,
        _call("recipe = core.Recipe", _filled(asdict(settings.recipe))),
        _call("formula = core.Formula", asdict(settings.formula)),
        "analysis = core.analyze(documents, recipe, formula"
        + "".join(f", {name}={_literal(value)}" for name, value in options.items())
        + ")",
        _MATRICES,
    ]


def _filled(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value != ()}


def _call(start: str, arguments: dict[str, Any]) -> str:
    lines = [
        f"    {name}=" + _literal(value).replace("\n", "\n" + " " * (len(name) + 5)) + ",\n"
        for name, value in arguments.items()
    ]
    return f"{start}(\n{''.join(lines)})"


def _literal(value: Any) -> str:
    """Python source for a value. Users' text only ever appears through repr."""
    return pformat(_plain(value), width=90)


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return str(value) if isinstance(value, str) else value
