"""Whether this server is the visitor's own computer, and what follows from that."""

import os
from urllib.parse import urlsplit

import streamlit as st

from core.limits import SHARED_SETTING, Limits, current_limits

_LOOPBACK = {"127.0.0.1", "localhost", "::1"}


def is_local() -> bool:
    if os.environ.get(SHARED_SETTING) == "1":
        return False
    # A proxy may pass other computers on to a loopback server; the browser's address shows that.
    seen_as = urlsplit(st.context.url or "//localhost").hostname
    return st.get_option("server.address") in _LOOPBACK and seen_as in _LOOPBACK


def limits() -> Limits:
    return current_limits(shared=not is_local())


def privacy_notice() -> None:
    if not is_local():
        st.caption(
            ":material/cloud_upload: **Your text goes to a server.** Use only synthetic or "
            "de-identified text. For real reports, install Text Lightbox on your own computer and "
            "start it with `make run` or `textlightbox`."
        )
