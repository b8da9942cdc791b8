"""Whether this server is the visitor's own computer, and the limits that follow from that."""

import os
from urllib.parse import urlsplit

import streamlit as st

from core.limits import LOOPBACK, SHARED_SETTING, Limits, current_limits


def server_limits() -> Limits:
    """As far as the server's own settings tell."""
    is_local = st.get_option("server.address") in LOOPBACK and os.environ.get(SHARED_SETTING) != "1"
    return current_limits(shared=not is_local)


def limits() -> Limits:
    """A new visitor's. A proxy may pass other computers on to a loopback server."""
    seen_as = urlsplit(st.context.url or "//localhost").hostname
    return server_limits() if seen_as in LOOPBACK else current_limits(shared=True)
