"""The weightings of some documents, or of groups of them, with the tools that choose which."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.matrices.slices import Order
from core.matrices.weights import Weighting

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..state.visitors import presenting
from .cell import cell_panel
from .heatmaps import heatmaps, tables
from .overview import (
    current_overview,
    group_page,
    group_panel,
    grouping_choice,
    is_open,
    overview_slice,
)
from .pinning import changes_since_pin, pin_button
from .search import explain_absences, search_box
from .slicing import page_of

HASHING: list[Weighting] = []
VIEWS = (
    {"All four": list(Weighting)}
    | {kind.label: [kind] for kind in Weighting}
    | {"Hashing": HASHING}
)
VIEW = Choice("view", "All four", linked=True)
_AS_TABLE = Choice("as-table", False)
_ORDER, _OVERVIEW_ORDER = Choice("order", Order.FREQUENCY), Choice("group-order", Order.CONTRAST)
_DOCUMENTS, _DOCUMENTS_ENLARGED = 8, 20


def weightings_view(
    desk: Desk, kinds: list[Weighting], tools: DeltaGenerator, panel: DeltaGenerator
) -> None:
    """`tools` is the row of controls above the heatmaps, and `panel` explains the chosen cell."""
    analysis, whole = desk.analysis(), current_overview(desk)
    shows_groups = whole is not None and not is_open(desk)
    with tools:
        as_table = st.toggle("As a table", **choice(desk, _AS_TABLE))
        query, order = _search_and_order(desk, _OVERVIEW_ORDER if shows_groups else _ORDER)
        pin_button(desk)
    with st.container(key="matrix-remarks", gap="xsmall"):
        explain_absences(desk, query)
        changes_since_pin(desk, kinds)
    per_page = _DOCUMENTS if len(kinds) > 1 else _DOCUMENTS_ENLARGED
    extent = "matrix-extent" if whole is None or shows_groups else "matrix-extent-of-group"
    with st.container(key=extent, horizontal=True, vertical_alignment="center"):
        if whole and is_open(desk):
            shown = group_page(desk, whole, per_page, query, order)
        else:
            grouping_choice(desk)
            shown = (
                overview_slice(desk, whole, query, order)
                if whole
                else page_of(desk, analysis, per_page, query, order)
            )
    with panel:
        if whole and shows_groups:
            group_panel(desk, whole, shown)
        else:
            cell_panel(desk, analysis, shown)
    if as_table:
        tables(shown, kinds)
    else:
        heatmaps(desk, analysis, shown, kinds)


def _search_and_order(desk: Desk, ordering: Choice[Order]) -> tuple[str, Order]:
    with st.container(horizontal=True, horizontal_alignment="right", key="matrix-extras"):
        if presenting():  # a search that cannot be seen must not filter
            return "", desk.view[ordering]
        query = search_box(desk)
        order = st.selectbox(
            "Order",
            list(Order),
            format_func=lambda order: f"Order by {order}",
            label_visibility="collapsed",
            width=172,
            **choice(desk, ordering),
        )
    return query, order
