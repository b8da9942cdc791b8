import streamlit as st

from ui.shell import frame
from ui.terms.concordance import concordance_view
from ui.terms.distinctive import distinctive_view
from ui.terms.frequencies import frequencies_view
from ui.widgets.concordance_link import TERMS_QUESTION
from ui.widgets.questions import open_question

VIEWS = {
    "Frequencies": frequencies_view,
    "Concordance": concordance_view,
    "Distinctive terms": distinctive_view,
}

desk = frame.enter()

st.title("What do the documents say?", anchor=False)
open_question(desk, TERMS_QUESTION, VIEWS)(desk)
