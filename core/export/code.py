"""A short script, and the same as a notebook, that makes the current matrices again."""

import json
from dataclasses import asdict
from pprint import pformat
from typing import Any

from ..corpus.documents import Corpus
from ..matrices.counts import Vocabulary
from ..settings import Settings
from ..workspace.file_format import WORKSPACE_FILE

_LONGEST_INLINE = 5_000

_IMPORT = """try:
    from textlightbox import core  # installed with pip
except ImportError:
    import core  # run from the Text Lightbox folder"""
_MATRICES = """# SciPy sparse matrices: a row a document, a column for each of analysis.terms.
matrices = {name: analysis.matrix(name) for name in ("binary", "count", "tf", "tfidf")}
print(analysis.frame("tfidf").head())"""


def needs_workspace(corpus: Corpus) -> bool:
    """Whether the documents are too long to stand in the script."""
    size = sum(map(len, corpus.texts)) + sum(map(len, corpus.ids))
    return corpus.sample is None and size > _LONGEST_INLINE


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
        documents = (
            f"# Keep {WORKSPACE_FILE}, which holds the documents, in the working folder.\n"
            f"documents = core.read_workspace({WORKSPACE_FILE!r}).corpus"
        )
    else:
        documents = _call("documents = core.Corpus", {"texts": corpus.texts, "ids": corpus.ids})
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
