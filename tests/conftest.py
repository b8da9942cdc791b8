import csv
import os
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import settings

from core.corpus.documents import as_corpus
from core.corpus.samples import load_sample
from core.language_models.files import model_is_here
from core.recipes.recipe import RECIPES
from core.recipes.tokens import tokenize

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")

SKIPS_IN_CI = {
    "test_wordnet_lemmas": "WordNet comes only in NLTK's whole data package, of 496 MB",
}
"""In CI any other skip is a failure, so that a missing browser, model or data set is noticed."""


def _forbid_skip(report):
    name = report.nodeid.rpartition("::")[2]
    if report.skipped and os.environ.get("CI") and name not in SKIPS_IN_CI:
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI, and not listed in SKIPS_IN_CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def language_model():
    if not model_is_here():
        pytest.skip("the language model is not here: run `textlightbox download`")


@pytest.fixture(scope="session")
def captions(shared_data):
    with (shared_data / "captions" / "roco.csv").open(encoding="utf-8", newline="") as file:
        return [row["caption"] for row in csv.DictReader(file)]


@pytest.fixture(scope="session", params=["built-in reports", "public captions"])
def many_texts(request):
    """A test with this fixture has a twin that needs no public data."""
    if request.param == "built-in reports":
        return load_sample("reports").texts
    return request.getfixturevalue("captions")


@pytest.fixture(scope="session")
def terms():
    """The terms of one text, in order, as one string."""

    def terms(text, recipe="clinical", **changes):
        tokens = tokenize(as_corpus([text]), replace(RECIPES[recipe], **changes))
        return " ".join(tokens.terms[term] for term in tokens.kept.ids)

    return terms
