"""A server's first run, while Python still loads its libraries."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Plotly uses these if it finds them, and fails on one that another thread has half loaded.
import numpy  # noqa: F401
import pandas  # noqa: F401
import PIL.Image  # noqa: F401
import streamlit as st

_SWITCH_SECONDS = 0.002


@contextmanager
def browser_kept_busy() -> Iterator[None]:
    """An empty chart makes the browser fetch Plotly now, and not after the libraries."""
    # NumPy hands over the interpreter at every step, and by default waits 5 ms to get it back.
    sys.setswitchinterval(_SWITCH_SECONDS)
    place = st.empty()
    if "ui.shell.frame" not in sys.modules:
        hidden = {"visible": False}
        layout = {"height": 10, "xaxis": hidden, "yaxis": hidden, "template": {}}
        place.plotly_chart({"data": [{}], "layout": layout}, config={"staticPlot": True})
    yield
    place.empty()
