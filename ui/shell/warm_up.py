"""Loads the slow libraries, and learns the built-in reports, behind the first screen."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from typing import NamedTuple

import streamlit as st

from core.recipes.recipe import Recipe, recipe_name
from core.vectors.preload import learn_reports

from ..widgets.progress import working

_DRAWING_SECONDS = 1.0
"""Imports would slow the server while it still sends the scripts that draw the first screen."""
_needed = threading.Event()


class _Loading(NamedTuple):
    gensim: Future[None]
    the_rest: Future[None]


@st.cache_resource(show_spinner=False)
def start_warming() -> _Loading:
    """On one thread: two that import one large library at once can each get half of it."""
    loader = ThreadPoolExecutor(1, "loading")
    loader.submit(_needed.wait, _DRAWING_SECONDS)
    return _Loading(loader.submit(_load_gensim), loader.submit(_load_the_rest))


def prepare_page(page: str, recipe: Recipe) -> None:
    """Under the usual recipe the first page needs no slow library, and the word map only gensim."""
    usual = recipe_name(recipe) == "clinical"
    if page or not usual:
        await_libraries(only_gensim=usual and page == "word_vectors")


def await_libraries(*, only_gensim: bool = False) -> None:
    _needed.set()
    loading = start_warming()
    if not (needed := loading.gensim if only_gensim else loading.the_rest).done():
        with working("Starting up"):
            needed.result()


def _load_gensim() -> None:
    import_module("gensim.models")
    learner = ThreadPoolExecutor(1, "learning")
    for second_seed in (False, True):
        learner.submit(learn_reports, second_seed=second_seed)


def _load_the_rest() -> None:
    for module in ("sklearn.linear_model", "sklearn.naive_bayes", "scipy.cluster"):
        import_module(module)
