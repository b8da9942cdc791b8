"""The built-in corpora, a button each."""

from functools import partial

import streamlit as st

from core.corpus.samples import sample_titles

from ..state.desk import Desk
from ..state.events import queued
from ..widgets import safe


def sample_list(desk: Desk) -> None:
    with st.container(gap="xsmall"):
        for key, title in sample_titles().items():
            st.button(
                safe.literal(title),
                key=f"sample-{key}",
                type="primary" if desk.corpus.sample == key else "secondary",
                width="stretch",
                on_click=queued(partial(desk.open_sample, key)),
            )
