"""Loads the slow libraries, and learns the built-in reports, behind the first screen."""

import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module

import streamlit as st

from core.vectors.preload import warm_up

from ..widgets.progress import working

_SWITCH_SECONDS = 0.0005
_DRAWING_SECONDS = 1.2
"""How long the browser gets the processors to itself, to draw the first screen."""
_needed, _probed = threading.Event(), threading.Event()
_probing = threading.Lock()


@st.cache_resource(show_spinner=False)
def start_warming() -> Future[None]:
    """Works behind the first screen. Returns the loading of the word map's libraries."""
    # NumPy hands over the interpreter at every step, and by default waits 5 ms to get it back.
    sys.setswitchinterval(_SWITCH_SECONDS)
    worker = ThreadPoolExecutor(1, "warming")
    worker.submit(_needed.wait, _DRAWING_SECONDS)
    worker.submit(_load_what_plotly_probes)
    loading = worker.submit(_load, "gensim.models", "sklearn.manifold")
    worker.submit(warm_up)
    worker.submit(_load, "nltk.stem", "sklearn.linear_model", "sklearn.naive_bayes")
    worker.submit(warm_up, negation=True)
    worker.shutdown(wait=False)
    return loading


def await_libraries() -> None:
    """Two threads that import one large library at once can each get half of it."""
    _needed.set()
    if not (loading := start_warming()).done():
        with working("Starting up"):
            loading.result()


def clear_of_imports() -> AbstractContextManager[object]:
    """For the first page, which does not wait for the libraries. Plotly uses pandas and Pillow if
    it finds them, and fails on one that is half loaded."""
    return nullcontext() if _probed.is_set() else _probing


def _load_what_plotly_probes() -> None:
    with _probing:
        _load("pandas", "PIL.Image")
        _probed.set()


def _load(*modules: str) -> None:
    for module in modules:
        import_module(module)
