"""Choosing one document from any number of them, or a weighting."""

import streamlit as st

from core.errors import UserError
from core.matrices.weights import Weighting

from ..state.controls import choice, mirror, text_entry
from ..state.desk import Desk
from ..state.view import Choice

DOCUMENT = Choice("document", 0)
"""The row of the document that is being read, on every page that follows one."""
_LONGEST_LIST = 300


def pick_document(desk: Desk, label: str, chosen: Choice[int] = DOCUMENT) -> int:
    """The chosen row: from a list, or among many by its id."""
    corpus = desk.corpus
    if not corpus:
        raise UserError("There are no documents. Paste or choose some on the Documents page.")
    rows = range(len(corpus))
    if len(corpus) <= _LONGEST_LIST:
        mirrored = choice(desk, chosen, rows)
        # Set again, or the browser keeps showing the label that this row had in the last corpus.
        st.session_state[mirrored["key"]] = st.session_state[mirrored["key"]]
        names = [f"{n + 1} · {corpus.ids[n][:30]} · {_opening(corpus.texts[n])}" for n in rows]
        return int(st.selectbox(label, rows, format_func=names.__getitem__, **mirrored))
    row = desk.view[chosen] if desk.view[chosen] in rows else 0

    def go_to(typed: str) -> None:
        desk.view[chosen] = desk.corpus.row_named(typed)

    with st.container(horizontal=True, vertical_alignment="top"):
        with st.container(gap="xxsmall"):
            name = f"{chosen.name}-id"
            text_entry(st.text_input, f"{label}: its id", desk, name, corpus.ids[row], go_to)
        st.number_input(
            f"or its row, 1 to {len(corpus):,}",
            1,
            len(corpus),
            width=170,
            **mirror(
                desk.key(f"{chosen.name}-row"),
                row + 1,
                lambda number: desk.view.__setitem__(chosen, number - 1),
            ),
        )
    return row


def pick_weighting(desk: Desk, chosen: Choice[Weighting]) -> Weighting:
    weighting: Weighting = st.selectbox(
        "Weighting",
        list(Weighting),
        format_func=lambda each: each.label,
        width=140,
        **choice(desk, chosen),
    )
    return weighting


def distinct_names(ids: list[str], rows: list[int]) -> list[str]:
    """A select box cannot tell equal labels apart."""
    if len(set(ids)) == len(ids):
        return ids
    return [f"{name} (row {row + 1})" for name, row in zip(ids, rows, strict=True)]


def _opening(text: str) -> str:
    """A list drops line breaks, and would run their words together."""
    return " ".join(text[:70].split())
