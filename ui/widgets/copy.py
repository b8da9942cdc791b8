"""Text with a button that copies it. Streamlit's own is off, along with its table downloads."""

import streamlit as st

from .scripts import script_beside

_copy_button = script_beside(__file__)


def copyable(text: str, label: str, key: str) -> None:
    with st.container(gap="xsmall"):
        st.code(text, None, wrap_lines=True)
        _copy_button(key=key, data={"label": label, "text": text})
