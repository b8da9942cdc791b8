"""The built-in corpora, a button each."""

from functools import partial

import streamlit as st

from core.corpus.samples import sample_titles

from ..state.controls import button
from ..state.desk import Desk
from ..widgets import safe


def sample_list(desk: Desk) -> None:
    with st.container(gap="xsmall"):
        for key, title in sample_titles().items():
            button(
                safe.literal(title),
                partial(desk.open_sample, key),
                f"sample-{key}",
                type="primary" if desk.corpus.sample == key else "secondary",
                width="stretch",
            )
