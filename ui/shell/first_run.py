"""A server's first run, while Python still loads its libraries."""

import sys
import threading
from importlib import import_module

import streamlit as st

_SWITCH_SECONDS = 0.002
# Plotly uses NumPy, pandas and PIL if it finds them, and fails on one that is half loaded.
_MODULES = ("pandas", "PIL.Image", "ui.shell.frame")
_loading = threading.Lock()


def load_app() -> None:
    """An empty chart makes the browser fetch Plotly meanwhile, and not afterwards."""
    place = st.empty()
    with _loading:
        if _MODULES[-1] not in sys.modules:
            # A thread that hands over the interpreter waits 5 ms by default to get it back, and
            # NumPy and the web server hand it over at every step.
            sys.setswitchinterval(_SWITCH_SECONDS)
            hidden = {"visible": False}
            layout = {"height": 10, "xaxis": hidden, "yaxis": hidden, "template": {}}
            place.plotly_chart({"data": [{}], "layout": layout}, config={"staticPlot": True})
            for module in _MODULES:
                import_module(module)
    place.empty()
