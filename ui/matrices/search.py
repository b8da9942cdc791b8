"""Searching the heatmaps for terms, and why a word is not among them."""

from functools import partial

import streamlit as st

from core.matrices.term_search import Matching, search_terms

from ..state.controls import button, text_entry
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe

_QUERY = Choice("search", "", about_documents=True)


def search_box(desk: Desk) -> str:
    with st.container(width=170, gap=None):
        text_entry(
            st.text_input,
            "Search for terms",
            desk,
            _QUERY.name,
            desk.view[_QUERY],
            partial(desk.view.__setitem__, _QUERY),
            placeholder="Search for terms",
            icon=":material/search:",
            label_visibility="collapsed",
            max_chars=200,
        )
    return desk.view[_QUERY].strip()


def matching(desk: Desk, query: str) -> Matching:
    analysis = desk.analysis()
    return desk.remember(
        "term-search", (analysis.counts, query), lambda: search_terms(analysis, query)
    )


def explain_absences(desk: Desk, query: str) -> None:
    for at, absence in enumerate(matching(desk, query).absences):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.info(safe.literal(absence.reason))
            if way := absence.way_back:
                restore = partial(desk.change, way.setting, way.value)
                button(way.label, restore, desk.key(f"way-back-{at}"))
