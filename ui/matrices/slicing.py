"""Choosing the slice to draw, and saying that it is one."""

from dataclasses import dataclass

import numpy as np
import streamlit as st

from core.arrays import Ints
from core.matrices.analysis import Analysis
from core.matrices.slices import Order, Slice, take_slice

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.paging import pick_page
from .search import matching

_TERMS = Choice("terms", 20)
_TERM_COUNTS = [20, 50, 100, 200]
_RANKED = {Order.WEIGHT: "the weightiest here", Order.CONTRAST: "those that set each column apart"}


@dataclass(frozen=True, eq=False)
class Within:
    """One group's documents."""

    rows: Ints
    column: int | None
    """A term to show, whatever its rank."""


def page_of(
    desk: Desk,
    analysis: Analysis,
    per_page: int = 8,
    query: str = "",
    order: Order = Order.FREQUENCY,
    within: Within | None = None,
) -> Slice:
    found = matching(desk, query)
    rows, columns = found.rows, found.columns
    including = within.column if within and columns is None else None
    is_searched = columns is not None
    if within:
        matches = within.rows[np.isin(within.rows, rows)] if is_searched else within.rows
        is_searched &= len(matches) > 0
        rows = matches if len(matches) else within.rows
    with st.container(horizontal=True, vertical_alignment="center", key=desk.key("slice")):
        sentence = st.container(key=desk.key("slice-sentence"))
        terms = terms_choice(desk, analysis)
        page = pick_page(desk, "page", (query, per_page, including, len(rows)), len(rows), per_page)
    picked = rows[page.start : page.stop]
    shown = desk.remember(
        "slice",
        (analysis, query, picked.tobytes(), order, terms, including),
        lambda: take_slice(analysis, picked, columns, order, terms, including),
    )
    if len(picked) < len(analysis.corpus) or len(shown.terms) < len(analysis.terms):
        which = " in this group" * bool(within) + " that match" * is_searched
        sentence.caption(
            f"**A slice:** documents {page.start + 1:,} to {page.stop:,} of {len(rows):,}{which}, "
            f"and {terms_shown(analysis, shown, order)}. Values come from the whole corpus."
        )
    return shown


def terms_choice(desk: Desk, analysis: Analysis) -> int:
    if len(analysis.terms) <= _TERMS.default:
        return _TERMS.default
    return int(
        st.selectbox(
            "Terms shown",
            _TERM_COUNTS,
            format_func=lambda count: f"Up to {count} terms",
            label_visibility="collapsed",
            width=160,
            **choice(desk, _TERMS),
        )
    )


def terms_shown(analysis: Analysis, shown: Slice, order: Order) -> str:
    ranked = _RANKED.get(order, "the commonest here")
    return f"{len(shown.terms)} of {len(analysis.terms):,} terms, {ranked}"
