"""The way from a term, on any page, to its sentences."""

import streamlit as st

from ..state.desk import Desk, own_desk


def concordance_link(desk: Desk, term: str, place: str) -> None:
    """Shows nothing in a lesson, whose documents the Terms page does not have."""
    if desk is not own_desk():
        return
    if st.button("Its sentences", icon=":material/format_quote:", key=f"see-{place}"):
        desk.choices.update({"terms-question": "Concordance", "concordance": term})
        st.switch_page("pages/terms.py")
