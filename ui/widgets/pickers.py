"""Choosing one document from any number of them."""

import streamlit as st

from core.corpus.documents import Corpus
from core.errors import UserError

from ..state.controls import choice
from ..state.desk import Desk
from . import safe

_LONGEST_LIST = 300


def pick_document(desk: Desk, corpus: Corpus, name: str, label: str, default: int = 0) -> int:
    """The chosen row. `desk.choices[name]` holds its number, counted from 1."""
    if not corpus:
        raise UserError("There are no documents. Paste or choose some on the Documents page.")
    numbers = range(1, len(corpus) + 1)
    mirrored = choice(desk, name, min(default + 1, len(corpus)), numbers)
    if len(corpus) <= _LONGEST_LIST:
        # Set again, or the browser keeps showing the label that this number had in the last corpus.
        st.session_state[mirrored["key"]] = st.session_state[mirrored["key"]]
        number = st.selectbox(
            label,
            numbers,
            format_func=lambda n: f"{n} · {corpus.ids[n - 1][:30]} · {corpus.texts[n - 1][:70]}",
            **mirrored,
        )
    else:
        number = st.number_input(f"{label}, 1 to {len(corpus):,}", 1, len(corpus), **mirrored)
        safe.caption(corpus.ids[number - 1][:80])
    return int(number) - 1
