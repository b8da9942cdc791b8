"""The chosen cell: picking it from lists, its document, and its arithmetic."""

import html
from collections.abc import Container
from typing import Literal, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.matrices.analysis import Analysis
from core.matrices.arithmetic import STEPS, Cell, explain, number
from core.matrices.occurrences import term_spans
from core.matrices.slices import Slice

from ..state.controls import mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.concordance_link import concordance_link
from ..widgets.pickers import distinct_names

_MOST_MARKED = 20


class Chosen(NamedTuple):
    """By name, so that it stays chosen while the documents are edited, and never means another."""

    row: int
    name: str
    term: str


_CELL = Choice("cell", Chosen(-1, "", ""))
GROUP_CELL = Choice("group-cell", _CELL.default, about_documents=True)
OPENED = Choice("group-opened", False, about_documents=True)
"""Whether the documents behind GROUP_CELL are shown."""


def choose_cell(desk: Desk, shown: Slice, document: int, term: int) -> None:
    chosen = Chosen(int(shown.rows[document]), shown.ids[document], shown.terms[term])
    desk.view[GROUP_CELL if shown.of_groups else _CELL] = chosen


def point_at(desk: Desk, row: int, term: str) -> None:
    """Chooses a cell before it is drawn."""
    desk.view[_CELL] = Chosen(row, desk.corpus.ids[row], term)


def open_cell(desk: Desk, shown: Slice, document: int, term: int) -> None:
    """What a click does. A group's cell also opens its documents, on the same term."""
    choose_cell(desk, shown, document, term)
    if shown.of_groups:
        desk.view[OPENED], desk.view[_CELL] = True, Chosen(-1, "", shown.terms[term])


def chosen_cell(desk: Desk, shown: Slice) -> tuple[int, int]:
    """The document and term, as places in the slice. Where none is chosen, the weightiest."""
    row, name, term = desk.view[GROUP_CELL if shown.of_groups else _CELL]
    if term in shown.terms:
        documents, place = list(zip(shown.rows, shown.ids, strict=True)), shown.terms.index(term)
        if (row, name) in documents:
            return documents.index((row, name)), place
        return shown.weightiest(place)
    return shown.weightiest()


def cell_panel(desk: Desk, analysis: Analysis, shown: Slice) -> None:
    document, term = chosen_cell(desk, shown)
    row = int(shown.rows[document])
    with st.container(key=desk.key("cell-panel"), gap="xsmall"):
        with cell_pickers(desk, shown):
            concordance_link(desk, shown.terms[term], "cell")
        spans = term_spans(analysis.tokens, row, shown.terms[term], _MOST_MARKED)
        safe.passage(analysis.corpus.texts[row], spans, around=150)
        working(desk, analysis, shown, STEPS)


def cell_pickers(desk: Desk, shown: Slice) -> DeltaGenerator:
    """Returns their row, which has room for a button."""
    document, term = chosen_cell(desk, shown)
    names = distinct_names(shown.ids, shown.rows.tolist())
    kind = "group" if shown.of_groups else "document"

    def pick_term(new: str) -> None:
        choose_cell(desk, shown, chosen_cell(desk, shown)[0], shown.terms.index(new))

    def pick_document(new: str) -> None:
        choose_cell(desk, shown, names.index(new), chosen_cell(desk, shown)[1])

    row = st.container(horizontal=True, vertical_alignment="bottom")
    row.selectbox(
        "Click a cell, or choose a term",
        shown.terms,
        **mirror(desk.key("cell-term"), shown.terms[term], pick_term, shown.terms),
    )
    row.selectbox(
        f"and a {kind}",
        names,
        **mirror(desk.key(f"cell-{kind}"), names[document], pick_document, names),
    )
    return row


def working(
    desk: Desk, analysis: Analysis, shown: Slice, keys: Container[str], *, stacked: bool = False
) -> None:
    document, term = chosen_cell(desk, shown)
    cell = explain(analysis, int(shown.rows[document]), int(shown.columns[term]))
    names = shown.terms[term], "document", shown.ids[document]
    show_working(cell, *names, keys, "stacked" if stacked else "")


def show_working(
    cell: Cell,
    term: str,
    kind: str,
    name: str,
    keys: Container[str] = STEPS,
    style: Literal["", "stacked", "named"] = "",
) -> None:
    """The term and its document are written out on a phone, and in the style "named"."""
    subject = f"<header><b>{html.escape(term)}</b> in {kind} <b>{html.escape(name)}</b></header>"
    steps = "".join(
        f'<div class="{key}"><small>{step.name}</small>'
        + (f"{html.escape(step.working)} = " if step.working else "")
        + f"<b>{number(step.value)}</b></div>"
        for key, step in cell.steps.items()
        if key in keys
    )
    reason = f"<p>{cell.remark}</p>" if "df" in keys else ""
    st.html(f'<div class="working {style}" aria-live="polite">{subject}{steps}{reason}</div>')
