"""What surrounds every page: navigation, the sidebar, and the one place that shows faults."""

from functools import partial
from pathlib import Path

import streamlit as st

from core import __version__
from core.corpus.samples import DEFAULT_SAMPLE
from core.errors import UserError

from ..state import host
from ..state.controls import show_refusal
from ..state.desk import Desk, forget_on_leaving, own_desk
from ..widgets import safe
from ..widgets.charts import chart_scripts, presenting
from ..widgets.downloads import download_menu
from .links import drop_outdated_link, follow_link, link_button
from .sidebar import sidebar
from .warm_up import await_libraries, clear_of_imports, keep_lean, start_warming

_HERE = Path(__file__).parent
_INSIDE_SHELL = "inside-shell"
_PAGES = {
    "": {
        "preprocessing": "Preprocessing",
        "word_vectors": "Word vectors",
        "documents": "Documents",
        "lessons": "Lessons",
        "share": "Save and share",
    },
    "Put to work": {
        "compare": "Compare",
        "terms": "Terms",
        "classify": "Classify",
        "encodings": "Other encodings",
    },
}


def enter() -> Desk:
    """Every page starts here. A fresh server runs a deep-linked page without app.py."""
    if not st.session_state.pop(_INSIDE_SHELL, False):
        run()
        st.stop()
    return own_desk()


def run() -> None:
    page = st.navigation(_navigation(), position="top")
    st.set_page_config(
        f"{page.title} · Text Lightbox",
        str(_HERE / "icon.svg"),
        "wide",
        initial_sidebar_state=270,
        # Without an item Streamlit hides the menu, and its choice of light or dark.
        menu_items={"About": f"**Text Lightbox {__version__}.** For teaching and research."},
    )
    st.logo(str(_HERE / "logo.svg"), icon_image=str(_HERE / "icon.svg"), size="large")
    sheets = ["style.css", "presenting.css"][: 1 + presenting()]
    st.html(f"<style>{''.join((_HERE / sheet).read_text('utf-8') for sheet in sheets)}</style>")
    chart_scripts()
    with safe.unquoted_failures():
        try:
            _run_page(page)
        except UserError as error:
            st.warning(safe.literal(str(error)), icon=":material/info:")


def _navigation() -> dict[str, list[st.Page]]:
    groups = {
        group: [st.Page(f"pages/{name}.py", title=title) for name, title in pages.items()]
        for group, pages in _PAGES.items()
    }
    # The default page answers only at /, so a hidden twin answers at /matrices.
    home = partial(st.Page, "pages/matrices.py", title="Matrices")
    groups[""] = [home(url_path="home", default=True), *groups[""], home(visibility="hidden")]
    return groups


def _run_page(page: st.Page) -> None:
    if not host.is_local():
        keep_lean()
    with st.container(key="notices"):
        if "desk" not in st.session_state:
            st.session_state["desk"] = Desk.with_sample("own", DEFAULT_SAMPLE)
            follow_link(own_desk())
        show_refusal()
        if page.url_path:  # every page but the first needs them
            await_libraries()
    desk = own_desk()
    forget_on_leaving(desk.name, desk)
    drop_outdated_link(desk)
    if page.url_path != "lessons":  # each step has its own documents and settings
        with st.sidebar:
            sidebar(desk)
    corner = st.container(key="page-tools", horizontal=True, horizontal_alignment="right")
    with corner:
        link_button(desk)
    st.session_state[_INSIDE_SHELL] = True
    with clear_of_imports(), download_menu(corner):
        page.run()
    start_warming()
