"""A few documents at a time, out of any number."""

from math import ceil

import numpy as np
import streamlit as st

from core.arrays import Ints
from core.corpus.documents import Corpus

from ..state.controls import choice
from ..state.desk import Desk

_PER_PAGE = 8


def some_documents(desk: Desk, corpus: Corpus) -> Ints:
    pages = ceil(len(corpus) / _PER_PAGE)
    if pages == 1:
        return np.arange(len(corpus))
    with st.container(horizontal=True, vertical_alignment="center"):
        page = st.number_input(
            f"Page of documents, 1 to {pages:,}",
            1,
            pages,
            label_visibility="collapsed",
            icon=":material/auto_stories:",
            width=170,
            **choice(desk, "encodings-page", 1, range(1, pages + 1)),
        )
        rows = np.arange((page - 1) * _PER_PAGE, min(page * _PER_PAGE, len(corpus)))
        st.caption(
            f"**A slice:** documents {rows[0] + 1:,} to {rows[-1] + 1:,} of {len(corpus):,}."
        )
    return rows
