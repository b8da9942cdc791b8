"""What the server does by the clock, whether or not anyone clicks: it frees those who have left."""

import ctypes
import gc
import sys
import threading
import time

import pyarrow as pa
import streamlit as st

from core.limits import Limits

from ..state.internals import adapt_server, close_disconnected_sessions, is_serving
from ..state.visitors import free_departed

_TICK_SECONDS = 5
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None


@st.cache_resource(show_spinner=False)
def start_housekeeping(limits: Limits) -> None:
    if not is_serving():
        return
    adapt_server(limits.workspace_megabytes)
    if limits.shared:
        # Each run has a thread, and allocators keep spare memory for each.
        pa.set_memory_pool(pa.system_memory_pool())
        if _C_LIBRARY and hasattr(_C_LIBRARY, "malloc_trim"):
            _C_LIBRARY.mallopt(_M_ARENA_MAX, 1)
            _C_LIBRARY.mallopt(_M_MMAP_THRESHOLD, 2**19)
    threading.Thread(target=_tidy, name="housekeeping", daemon=True).start()


def _tidy() -> None:
    gone: set[str] = set()
    while True:
        time.sleep(_TICK_SECONDS)
        gone = close_disconnected_sessions(gone)
        free_departed()
        gc.collect()
