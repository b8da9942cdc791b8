"""Files that a page offers, for the Share menu to list."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import streamlit as st

from core.export.files import Export

from ..state.memory import make_room
from ..state.queueing import turn_for
from ..state.visitors import own_desk
from . import safe

Offer = Callable[[], list[Export]]
_offers: ContextVar[list[Offer]] = ContextVar("offers")
_FORMATS = {"xlsx": "Excel", "html": "web page", "txt": "text", "py": "script", "ipynb": "notebook"}
_NAMES = {"tf": "TF", "tfidf": "TF-IDF", "idf": "IDF", "long": "as one long table"}


def offer(exports: Offer) -> None:
    """Add files to the Share menu. They are listed when it opens, and built when clicked."""
    _offers.get([]).append(exports)


@contextmanager
def collected_offers() -> Iterator[list[Offer]]:
    offers: list[Offer] = []
    token = _offers.set(offers)
    try:
        yield offers
    finally:
        _offers.reset(token)


def download_button(label: str, export: Export, **options: Any) -> None:
    limits, characters = own_desk().limits, own_desk().corpus.characters

    @safe.unquoted_failures()
    def build() -> bytes:
        with turn_for(characters if limits.shared else 0):
            make_room(limits, characters)
            return export.data()

    # Unless it is told, the server would compress a zip file again, in one more copy.
    mime = "application/zip" if export.name.endswith(".zip") else None
    st.download_button(label, build, export.name, mime, on_click="ignore", **options)


def download_buttons(heading: str, exports: list[Export]) -> None:
    exports = [export.for_download(own_desk().limits) for export in exports]
    if not (files := {export.name: export for export in exports}):
        return
    with st.container(gap="xsmall"):
        st.markdown(f"**{heading}**")
        with st.container(horizontal=True, gap="xsmall", wrap=True):
            for name, export in files.items():
                download_button(_in_words(name), export, key=f"download-{heading}-{name}")
        for notice in dict.fromkeys(export.notice for export in exports):
            if notice:
                safe.caption(notice)


def _in_words(file_name: str) -> str:
    """tfidf-heatmap.png is "TF-IDF heatmap (PNG)"."""
    stem, _, suffix = file_name.removesuffix(".zip").rpartition(".")
    words = " ".join(_NAMES.get(word, word) for word in stem.replace("tf-idf", "tfidf").split("-"))
    zipped = ", zipped" * file_name.endswith(".zip")
    return f"{words[:1].upper()}{words[1:]} ({_FORMATS.get(suffix, suffix.upper())}{zipped})"
