"""Loads the slow libraries and learns the built-in reports once, behind the first screen."""

from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module

import streamlit as st

from core.vectors.warm import warm_up


@st.cache_resource(show_spinner=False)
def start_warming() -> Future[None]:
    """Returns the loading of the word map's libraries, which comes first."""
    worker = ThreadPoolExecutor(1, "warming")
    loading = worker.submit(_load, "pandas", "gensim.models", "sklearn.manifold")
    worker.submit(warm_up)
    worker.submit(_load, "nltk.stem", "sklearn.linear_model", "sklearn.naive_bayes")
    worker.shutdown(wait=False)
    return loading


def _load(*modules: str) -> None:
    for module in modules:
        import_module(module)
