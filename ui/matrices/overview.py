"""A large corpus as a column for each group of documents, and the way into a group and back."""

import html
from functools import partial

import streamlit as st

from core.matrices.groups import grouping_columns, label_groups, telling_column, wording_groups
from core.matrices.overview import Overview
from core.matrices.slices import Order, Slice
from core.recipes.tokens import find_term

from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from .cell import GROUP_CELL, OPENED, cell_pickers, chosen_cell, open_cell, show_working
from .search import matching
from .slicing import Within, page_of, terms_choice, terms_shown

_FEWEST_DOCUMENTS = 41
_DOCUMENTS, _WORDING = "Each document", "By similar wording"
_GROUPING = Choice("grouping", "", about_documents=True)


def current_overview(desk: Desk) -> Overview | None:
    """None for a few documents, or if the visitor asks for each."""
    columns, usual = _groupings(desk)
    chosen = desk.view[_GROUPING] or usual
    if chosen == _DOCUMENTS or not columns:
        return None
    analysis, column = desk.analysis(), columns.get(chosen)
    if column is None:
        groups = desk.remember("groups", analysis.counts, lambda: wording_groups(analysis.counts))
    else:
        groups = desk.remember("groups", column, lambda: label_groups(desk.corpus, column))
    for about_these in (GROUP_CELL, OPENED):
        desk.view.tie(about_these, (chosen, *groups.names))
    return desk.remember("overview", (analysis, groups), lambda: Overview(analysis, groups))


def is_open(desk: Desk) -> bool:
    return desk.view[OPENED] and GROUP_CELL in desk.view


def grouping_choice(desk: Desk) -> None:
    columns, usual = _groupings(desk)
    if columns:
        st.selectbox(
            "Columns of the heatmaps",
            list(columns),
            label_visibility="collapsed",
            width=190,
            **choice(desk, _GROUPING, list(columns), usual=usual),
        )


def overview_slice(desk: Desk, whole: Overview, query: str, order: Order) -> Slice:
    sentence = st.container(key="overview-sentence")
    terms, columns = terms_choice(desk, whole.analysis), matching(desk, query).columns
    shown = desk.remember(
        "overview-slice", (whole, query, order, terms), lambda: whole.slice(columns, order, terms)
    )
    words = f"{whole.groups.method} It shows {terms_shown(whole.analysis, shown, order)}."
    sentence.caption(
        f"**All {len(desk.corpus):,} documents.** {safe.literal(words)} "
        "**Click a cell to open its documents.**"
    )
    return shown


def group_panel(desk: Desk, whole: Overview, shown: Slice) -> None:
    group, term = chosen_cell(desk, shown)

    def open_group() -> None:
        open_cell(desk, shown, *chosen_cell(desk, shown))

    with st.container(key=desk.key("cell-panel"), gap="xsmall"):
        with cell_pickers(desk, shown):
            button("Its documents", open_group, desk.key("open-group"), icon=":material/zoom_in:")
        cell = whole.explain(int(shown.rows[group]), int(shown.columns[term]))
        show_working(cell, shown.terms[term], "the group", shown.ids[group])


def group_page(desk: Desk, whole: Overview, per_page: int, query: str, order: Order) -> Slice:
    """A page of the opened group's documents, under the arithmetic of the cell that opened it."""
    group, name, term = desk.view[GROUP_CELL]
    column = find_term(whole.analysis.terms, term)
    back = partial(desk.view.reset, OPENED)
    button("All groups", back, desk.key("all-groups"), icon=":material/arrow_back:", type="primary")
    with st.container(key="opened-group"):
        if column is None:
            st.html(f"<b>{html.escape(name)}</b>")
        else:
            cell = whole.explain(group, column)
            show_working(cell, term, "the group", name, ("binary", "count", "tf", "tfidf"), "named")
    within = desk.remember(
        "group",
        (whole.analysis.counts, whole.groups, group, column),
        lambda: Within(whole.documents(group, column), column),
    )
    return page_of(desk, whole.analysis, per_page, query, order, within)


def _groupings(desk: Desk) -> tuple[dict[str, str | None], str]:
    """Each option with its column of the corpus, if it has one; and the option to begin with."""
    corpus, counts = desk.corpus, desk.analysis().counts

    def find() -> tuple[dict[str, str | None], str]:
        if len(corpus) < _FEWEST_DOCUMENTS:
            return {}, _DOCUMENTS
        names = grouping_columns(corpus)
        best = telling_column(corpus, counts, names)
        columns: dict[str, str | None] = {f"By “{name}”": name for name in names}
        return columns | dict.fromkeys([_WORDING, _DOCUMENTS]), f"By “{best}”" if best else _WORDING

    return desk.remember("groupings", corpus, find)
