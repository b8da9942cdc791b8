"""A little JavaScript, for what only the browser can do."""

from pathlib import Path

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer


def script_beside(module_file: str) -> ComponentRenderer:
    """The component whose code is the .js file of the same name as a module."""
    path = Path(module_file).with_suffix(".js")
    return st.components.v2.component(path.stem, js=path.read_text("utf-8"), isolate_styles=False)
