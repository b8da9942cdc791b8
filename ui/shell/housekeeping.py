"""What the server does by the clock, whether or not anyone clicks: it frees those who have left."""

import threading
import time

import streamlit as st

from core.limits import Limits

from ..state.internals import adapt_server, close_disconnected_sessions, is_serving
from ..state.memory import collect, keep_lean, make_room
from ..state.visitors import free_departed

_TICK_SECONDS = 5


@st.cache_resource(show_spinner=False)
def start_housekeeping(limits: Limits) -> None:
    if not is_serving():
        return
    adapt_server(limits.workspace_megabytes)
    if limits.shared:
        keep_lean()
    threading.Thread(target=_tidy, args=(limits,), name="housekeeping", daemon=True).start()


def _tidy(limits: Limits) -> None:
    gone: set[str] = set()
    while True:
        time.sleep(_TICK_SECONDS)
        closing, gone = bool(gone), close_disconnected_sessions(gone)
        # A collection stops every thread for a moment, so it waits for something to collect.
        if free_departed() or closing:
            collect()
        make_room(limits)
