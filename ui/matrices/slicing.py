"""Choosing the slice to draw, and saying that it is one."""

from dataclasses import dataclass
from math import ceil

import streamlit as st

from core.matrices.analysis import Analysis
from core.matrices.slices import Order, Slice, take_slice
from core.matrices.term_search import search_terms
from core.matrices.weights import Weighting

from ..state.desk import Desk
from ..state.legacy import choice
from .pinning import pin_button

_ALL_FOUR = "All four"
_VIEWS = {_ALL_FOUR: list(Weighting)} | {kind.label: [kind] for kind in Weighting}
_DOCUMENTS, _DOCUMENTS_ENLARGED = 8, 20
_TERMS = [20, 50, 100, 200]


@dataclass(frozen=True)
class View:
    shown: Slice
    kinds: list[Weighting]
    as_table: bool


def choose_view(desk: Desk, analysis: Analysis) -> View:
    with st.container(horizontal=True, vertical_alignment="center"):
        name = st.segmented_control(
            "View",
            list(_VIEWS),
            required=True,
            label_visibility="collapsed",
            **choice(desk, "view", _ALL_FOUR),
        )
        as_table = st.toggle("As a table", **choice(desk, "as-table", False))
        with st.container(horizontal=True, horizontal_alignment="right", key=desk.key("extras")):
            query = st.text_input(
                "Search for terms",
                placeholder="Search for terms",
                icon=":material/search:",
                label_visibility="collapsed",
                width=170,
                max_chars=200,
                **choice(desk, "search", ""),
            )
            order = st.selectbox(
                "Order",
                list(Order),
                format_func=lambda order: f"Order by {order}",
                label_visibility="collapsed",
                width=172,
                **choice(desk, "order", Order.FREQUENCY),
            )
        pin_button(desk, analysis)
    kinds = _VIEWS[name or _ALL_FOUR]
    per_page = _DOCUMENTS if len(kinds) > 1 else _DOCUMENTS_ENLARGED
    return View(page_of(desk, analysis, per_page, query, order), kinds, as_table)


def page_of(
    desk: Desk,
    analysis: Analysis,
    per_page: int = _DOCUMENTS,
    query: str = "",
    order: Order = Order.FREQUENCY,
) -> Slice:
    matching = desk.remember(
        "search", (analysis.counts, query), lambda: search_terms(analysis, query)
    )
    pages = ceil(len(matching.rows) / per_page)
    page, terms = 1, _TERMS[0]
    bar = st.container(horizontal=True, vertical_alignment="center")
    sentence = bar.empty() if pages > 1 or len(analysis.terms) > terms or query else None
    if len(analysis.terms) > terms:
        terms = bar.selectbox(
            "Terms shown",
            _TERMS,
            format_func=lambda count: f"Up to {count} terms",
            label_visibility="collapsed",
            width=160,
            **choice(desk, "terms", terms),
        )
    if pages > 1:
        page = bar.number_input(
            f"Page of documents, 1 to {pages:,}",
            1,
            pages,
            label_visibility="collapsed",
            icon=":material/auto_stories:",
            width=170,
            **choice(desk, "page", 1, range(1, pages + 1)),
        )
    first = (page - 1) * per_page
    rows = matching.rows[first : first + per_page]
    shown = desk.remember(
        "slice",
        (analysis, query, first, per_page, order, terms),
        lambda: take_slice(analysis, rows, matching.columns, order, terms),
    )
    whole = len(rows) == len(analysis.corpus) and len(shown.terms) == len(analysis.terms)
    if sentence and not whole:
        sentence.caption(
            f"**A slice:** documents {first + 1:,} to {first + len(rows):,} of "
            f"{len(matching.rows):,}{' that match' * bool(query.strip())} (page {page:,} of "
            f"{pages:,}), and {len(shown.terms)} of {len(analysis.terms):,} terms, the "
            f"{'weightiest' if order == Order.WEIGHT else 'commonest'} here. "
            "Values come from the whole corpus."
        )
    return shown
