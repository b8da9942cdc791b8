"""One menu at the top of each page, with everything on that page that can be taken away."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.export.files import Export

from . import safe
from .charts import picture_downloads

Offer = Callable[[], list[Export]]
_offers: ContextVar[list[Offer]] = ContextVar("offers")


def offer(exports: Offer) -> None:
    """Add files to this page's menu. They are listed when it opens, and built when clicked."""
    _offers.get([]).append(exports)


@contextmanager
def download_menu(corner: DeltaGenerator) -> Iterator[None]:
    """Wraps a page."""
    offers: list[Offer] = []
    _offers.set(offers)
    yield
    if offers:
        menu = corner.popover("Download", icon=":material/download:", key="menu", on_change="rerun")
        if menu.open:
            with menu:
                download_buttons([export for exports in offers for export in exports()])
                picture_downloads()


def download_button(label: str, export: Export, **options: Any) -> None:
    build = safe.unquoted_failures()(export.data)
    st.download_button(label, build, export.name, on_click="ignore", **options)


def download_buttons(exports: list[Export]) -> None:
    files = {export.name: export for export in exports}
    with st.container(horizontal=True, gap="xsmall"):
        for name, export in files.items():
            download_button(name, export)
    for export in files.values():
        if export.notice:
            safe.caption(export.notice)
