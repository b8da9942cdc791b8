"""What surrounds every page: it applies the user's events, draws the tools, and shows faults."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import __version__
from core.errors import UserError
from core.messages import counted

from ..state import host
from ..state.controls import LINKED
from ..state.desk import Desk
from ..state.events import apply, inbox
from ..state.internals import forget_absent_widgets, taken_message
from ..state.memory import make_room
from ..state.queueing import turn_for
from ..state.visitors import Visitor, own_desk, presenting, seated_visitor
from ..widgets import safe
from ..widgets.charts import chart_scripts
from ..widgets.progress import make_room_for_progress, show_progress, working
from .hands import guard_hands
from .housekeeping import start_housekeeping
from .links import follow_link
from .navigation import open_page
from .share_menu import share_menu
from .sidebar import sidebar
from .tab import keep_key, recognise_visitor
from .undo import undo_buttons
from .warm_up import prepare_page, start_warming

_HERE = Path(__file__).parent
_INSIDE_FRAME = "inside-frame"
_PRESENTING_SHEET = _HERE / "presenting.css"


def enter() -> Desk:
    """Every page starts here. A fresh server runs a deep-linked page without app.py."""
    if not st.session_state.pop(_INSIDE_FRAME, False):
        run()
        st.stop()
    return own_desk()


def run() -> None:
    start_housekeeping(host.server_limits())
    page = open_page()
    _hear(page)
    st.set_page_config(
        f"{page.title} · Text Lightbox",
        str(_HERE / "icon.svg"),
        "wide",
        initial_sidebar_state=270,
        # Without an item Streamlit hides the menu, and its choice of light or dark.
        menu_items={"About": f"**Text Lightbox {__version__}.** For teaching and research."},
    )
    st.logo(str(_HERE / "logo.svg"), icon_image=str(_HERE / "icon.svg"), size="large")
    st.html(_style())
    # These keep their places in every run, or all that follows them would be drawn anew.
    scripts = st.container(key="scripts")
    with scripts:
        chart_scripts()
    make_room_for_progress()
    notices = st.container(key="notices")
    visitor = recognise_visitor(scripts, notices)
    with safe.unquoted_failures(), _in_turn(visitor):
        with working("Reading"):
            refusals = apply(visitor.events)
        visitor.begin_run()
        for refusal in refusals:
            notices.error(safe.literal(refusal))
        keep_key(scripts, visitor)
        with scripts:
            guard_hands(visitor.desk.limits)
        _run_page(page, visitor, notices)
        forget_absent_widgets()
    start_warming()


def _hear(page: st.Page) -> None:
    with taken_message() as message:
        events = inbox().sort(message, page.url_path)
        if visitor := seated_visitor():
            visitor.events += events


@cache
def _style() -> str:
    """Each folder of ui has the sheet of its own page."""
    sheets = [_HERE / "style.css", *sorted(_HERE.parent.glob("*/*.css"))]
    rules = (path.read_text("utf-8") for path in dict.fromkeys(sheets) if path != _PRESENTING_SHEET)
    return f"<style>{''.join(rules)}</style>"


@contextmanager
def _in_turn(visitor: Visitor) -> Iterator[None]:
    """After the visitor's last run, which ends once its current result is cached, and on a shared
    host after those of others."""

    def waiting(ahead: int) -> None:
        show_progress(0, f"The server is busy. Waiting for {counted(ahead, 'other visitor')}")

    while not visitor.running.acquire(timeout=0.3):
        show_progress(0, "Finishing the last step")
    try:
        limits, characters = visitor.desk.limits, visitor.characters
        with turn_for(characters if limits.shared else 0, waiting):
            make_room(limits, characters, visitor)
            with visitor.working:
                yield
    finally:
        visitor.running.release()


def _run_page(page: st.Page, visitor: Visitor, notices: DeltaGenerator) -> None:
    desk = visitor.desk
    with notices:
        follow_link(visitor)
        if presenting():
            st.html(_PRESENTING_SHEET)
    if wanted := visitor.next_page:
        visitor.next_page = None
        st.switch_page(f"pages/{wanted}.py")
    prepare_page(page.url_path, desk.settings.recipe)
    in_lesson = page.url_path == "lessons"  # each step has its own documents and settings
    if not in_lesson:
        with st.sidebar:
            sidebar(desk)
    tools = st.container(key="page-tools", horizontal=True, horizontal_alignment="right")
    if not in_lesson:
        with tools:
            undo_buttons(desk)
    desk.view.reset(LINKED)
    st.session_state[_INSIDE_FRAME] = True
    with share_menu(tools, desk):
        try:
            page.run()
        except UserError as error:
            st.warning(safe.literal(str(error)), icon=":material/info:")
