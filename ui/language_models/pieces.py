"""How text gets into a network: as pieces, then ids, then rows of numbers."""

import streamlit as st

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from .lookup import embedding_view, one_hot_view
from .merges import merges_view
from .sequences import ids_view
from .subwords import subwords_view

STEP = Choice("step", "Subwords", linked=True)
_STEPS = {
    "Subwords": subwords_view,
    "Merges": merges_view,
    "Padded ids": ids_view,
    "One-hot": one_hot_view,
    "Embedding": embedding_view,
}


def pieces_view(desk: Desk) -> None:
    step = st.pills(
        "Step",
        list(_STEPS),
        required=True,
        label_visibility="collapsed",
        **choice(desk, STEP, list(_STEPS)),
    )
    _STEPS[step or STEP.default](desk)
