"""Loads the slow libraries, and learns the built-in reports, behind the first screen."""

import sys
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module

import streamlit as st

from core.vectors.preload import learn_reports

from ..widgets.progress import working

_SWITCH_SECONDS = 0.0005


@st.cache_resource(show_spinner=False)
def start_warming() -> Future[None]:
    """Returns the loading of the libraries, which is done on one thread: two threads that import
    one large library at once can each get half of it."""
    # NumPy hands over the interpreter at every step, and by default waits 5 ms to get it back.
    sys.setswitchinterval(_SWITCH_SECONDS)
    return ThreadPoolExecutor(1, "loading").submit(_load)


def await_libraries() -> None:
    if not (loading := start_warming()).done():
        with working("Starting up"):
            loading.result()


def _load() -> None:
    import_module("gensim.models")
    learner = ThreadPoolExecutor(1, "learning")
    for negation in (False, True):
        for second_seed in (False, True):
            learner.submit(learn_reports, negation=negation, second_seed=second_seed)
    for module in ("sklearn.manifold", "sklearn.naive_bayes", "scipy.cluster", "nltk.stem"):
        import_module(module)
