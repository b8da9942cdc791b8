"""A server's first run, while Python still loads its libraries."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import numpy  # noqa: F401  (Plotly fails if it finds NumPy half loaded by another visitor's run)
import streamlit as st


@contextmanager
def browser_kept_busy() -> Iterator[None]:
    """An empty chart makes the browser fetch Plotly now, and not after the libraries."""
    place = st.empty()
    if "ui.shell.frame" not in sys.modules:
        hidden = {"visible": False}
        layout = {"height": 10, "xaxis": hidden, "yaxis": hidden, "template": {}}
        place.plotly_chart({"data": [{}], "layout": layout}, config={"staticPlot": True})
    yield
    place.empty()
