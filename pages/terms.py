import streamlit as st

from ui.shell import frame
from ui.state.controls import choice
from ui.terms.concordance import concordance_view
from ui.terms.distinctive import distinctive_view
from ui.terms.frequencies import frequencies_view

VIEWS = {
    "Frequencies": frequencies_view,
    "Concordance": concordance_view,
    "Distinctive terms": distinctive_view,
}

desk = frame.enter()

st.title("What do the documents say?", anchor=False)
question = st.segmented_control(
    "Question",
    list(VIEWS),
    required=True,
    label_visibility="collapsed",
    **choice(desk, "terms-question", "Frequencies", VIEWS),
)
VIEWS[question or "Frequencies"](desk)
