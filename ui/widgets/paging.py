"""A few items at a time, out of any number."""

from collections.abc import Hashable
from math import ceil

import streamlit as st

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice


def pick_page(desk: Desk, name: str, of: Hashable, total: int, per_page: int) -> range:
    """The items on the chosen page. It goes back to the first when the documents change, or `of`:
    the few small values, such as a query, that decide what is listed."""
    chosen, pages, page = Choice(name, 1, about_documents=True), ceil(total / per_page), 1
    desk.view.tie(chosen, of)
    if pages > 1:
        page = st.number_input(
            f"Page, 1 to {pages:,}",
            1,
            pages,
            label_visibility="collapsed",
            icon=":material/auto_stories:",
            width=170,
            **choice(desk, chosen, range(1, pages + 1)),
        )
    return range(total)[(page - 1) * per_page :][:per_page]


def some_documents(desk: Desk, name: str, per_page: int = 8) -> range:
    """The rows of one page of the documents, with a line that says so."""
    total = len(desk.corpus)
    with st.container(horizontal=True, vertical_alignment="center"):
        rows = pick_page(desk, name, None, total, per_page)
        if len(rows) < total:
            st.caption(f"**A slice:** documents {rows.start + 1:,} to {rows.stop:,} of {total:,}.")
    return rows
