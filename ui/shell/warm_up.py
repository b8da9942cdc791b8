"""What the server process does once, for all visitors: warming up, and keeping itself lean."""

import ctypes
import gc
import itertools
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module

import pyarrow as pa
import streamlit as st

from core.vectors.preload import warm_up

_SWITCH_SECONDS = 0.0005
_DRAWING_SECONDS = 1.2
"""How long the browser gets the processors to itself, to draw the first screen."""
_COLLECT_SECONDS = 15
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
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
        with st.spinner("Starting up"):
            loading.result()


def clear_of_imports() -> AbstractContextManager[object]:
    """For the first page, which does not wait for the libraries. Plotly uses pandas and Pillow if
    it finds them, and fails on one that is half loaded."""
    return nullcontext() if _probed.is_set() else _probing


@st.cache_resource(show_spinner=False)
def keep_lean() -> None:
    """For a shared host. Each run has a thread, and allocators keep spare memory for each."""
    pa.set_memory_pool(pa.system_memory_pool())
    if _C_LIBRARY and hasattr(_C_LIBRARY, "malloc_trim"):
        _C_LIBRARY.mallopt(_M_ARENA_MAX, 1)
        _C_LIBRARY.mallopt(_M_MMAP_THRESHOLD, 2**19)
        threading.Thread(target=_tidy, args=(_C_LIBRARY,), name="tidying", daemon=True).start()


def _tidy(library: ctypes.CDLL) -> None:
    for second in itertools.count(1):
        time.sleep(1)
        if second % _COLLECT_SECONDS == 0:
            gc.collect()
        library.malloc_trim(0)


def _load_what_plotly_probes() -> None:
    with _probing:
        _load("pandas", "PIL.Image")
        _probed.set()


def _load(*modules: str) -> None:
    for module in modules:
        import_module(module)
