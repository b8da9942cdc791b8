from dataclasses import replace

import pytest

from core.corpus.documents import as_corpus
from core.text.recipe import RECIPES
from core.text.tokens import tokenize


@pytest.fixture(scope="session")
def terms():
    """The terms of one text, in order, as one string."""

    def terms(text, recipe="clinical", **changes):
        tokens = tokenize(as_corpus([text]), replace(RECIPES[recipe], **changes))
        return " ".join(tokens.terms[term] for term in tokens.kept.ids)

    return terms
