import csv
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import settings

from core.corpus.documents import as_corpus
from core.recipes.recipe import RECIPES
from core.recipes.tokens import tokenize

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def captions(shared_data):
    with (shared_data / "captions" / "roco.csv").open(encoding="utf-8", newline="") as file:
        return [row["caption"] for row in csv.DictReader(file)]


@pytest.fixture(scope="session")
def terms():
    """The terms of one text, in order, as one string."""

    def terms(text, recipe="clinical", **changes):
        tokens = tokenize(as_corpus([text]), replace(RECIPES[recipe], **changes))
        return " ".join(tokens.terms[term] for term in tokens.kept.ids)

    return terms
