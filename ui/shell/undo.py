"""The one Undo, for anything that replaced or edited the documents."""

import streamlit as st

from ..state.controls import button
from ..state.desk import Desk


def undo_buttons(desk: Desk) -> None:
    """They only look idle, by a style sheet: a click straight after a paste must count, and a
    button that changes under the pointer loses it."""
    ways = {"redo": (desk.history.redo, desk.redo), "undo": (desk.history.undo, desk.undo)}
    for verb, (steps, action) in ways.items():
        meaning = f"{verb.title()} the {steps[-1].action}" if steps else f"Nothing to {verb}"
        button(verb.title(), action, verb, icon=f":material/{verb}:", help=meaning)
    idle = " ".join(f"cannot-{verb}" for verb, (steps, _) in ways.items() if not steps)
    st.html(f'<span class="history {idle}"></span>')
