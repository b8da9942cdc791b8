"""The row of questions at the top of a page, of which one is open."""

from collections.abc import Mapping
from typing import TypeVar

import streamlit as st

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice

View = TypeVar("View")


def open_question(desk: Desk, question: Choice[str], views: Mapping[str, View]) -> View:
    """`question` should be `linked`, so that a link opens the same view."""
    name = st.segmented_control(
        "Question",
        list(views),
        required=True,
        label_visibility="collapsed",
        **choice(desk, question, list(views)),
    )
    return views[name or question.default]
