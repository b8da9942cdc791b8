"""The chosen cell: picking it by keyboard, its document, and its arithmetic."""

import html
from collections.abc import Container

import numpy as np
import streamlit as st

from core.matrices.analysis import Analysis
from core.matrices.arithmetic import STEPS, explain, number
from core.matrices.occurrences import term_spans
from core.matrices.slices import Slice
from core.matrices.weights import Weighting

from ..state.controls import mirror
from ..state.desk import Desk
from ..widgets import safe
from ..widgets.concordance_link import concordance_link
from ..widgets.pickers import distinct_names


def choose_cell(desk: Desk, shown: Slice, document: int, term: int) -> None:
    desk.choices["cell"] = int(shown.rows[document]), shown.terms[term]


def chosen_cell(desk: Desk, shown: Slice) -> tuple[int, int]:
    """The document and term, as places in the slice. At first, the weightiest cell."""
    row, term = desk.choices.get("cell", (None, None))
    weights = shown.values[Weighting.TFIDF] + 1e-9 * shown.values[Weighting.COUNT]
    if row in shown.rows and term in shown.terms:
        return shown.rows.tolist().index(row), shown.terms.index(term)
    document, place = np.unravel_index(weights.argmax(), weights.shape)
    return int(document), int(place)


def cell_panel(desk: Desk, analysis: Analysis, shown: Slice) -> None:
    document, term = chosen_cell(desk, shown)
    row = int(shown.rows[document])
    with st.container(key=desk.key("cell-panel"), gap="xsmall"):
        cell_pickers(desk, shown)
        spans = term_spans(analysis.tokens, row, shown.terms[term])
        safe.passage(analysis.corpus.texts[row], spans, around=170)
        working(desk, analysis, shown, STEPS)


def cell_pickers(desk: Desk, shown: Slice) -> None:
    document, term = chosen_cell(desk, shown)
    names = distinct_names(shown.ids, shown.rows.tolist())
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox(
            "Click a cell, or choose a term",
            shown.terms,
            **mirror(
                desk.key("cell-term"),
                shown.terms[term],
                lambda new: choose_cell(desk, shown, document, shown.terms.index(new)),
            ),
        )
        st.selectbox(
            "and a document",
            names,
            **mirror(
                desk.key("cell-document"),
                names[document],
                lambda new: choose_cell(desk, shown, names.index(new), term),
            ),
        )
        concordance_link(desk, shown.terms[term], "cell")


def working(
    desk: Desk, analysis: Analysis, shown: Slice, keys: Container[str], *, stacked: bool = False
) -> None:
    document, term = chosen_cell(desk, shown)
    cell = explain(analysis, int(shown.rows[document]), int(shown.columns[term]))
    steps = "".join(
        f"<div><small>{step.name}</small>"
        + (f"{html.escape(step.working)} = " if step.working else "")
        + f"<b>{number(step.value)}</b></div>"
        for key, step in cell.steps.items()
        if key in keys
    )
    reason = f"<p>{cell.remark}</p>" if "df" in keys else ""
    st.html(f'<div class="working {"stacked" * stacked}" aria-live="polite">{steps}{reason}</div>')
