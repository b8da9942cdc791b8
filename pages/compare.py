import streamlit as st

from ui.compare.document_map import map_view
from ui.compare.duplicates import duplicates_view
from ui.compare.search import search_view
from ui.compare.similarity import similarity_view
from ui.shell import frame
from ui.state.view import Choice
from ui.widgets.questions import open_question

VIEWS = {
    "Similarity": similarity_view,
    "Search": search_view,
    "Near-duplicates": duplicates_view,
    "Map": map_view,
}

desk = frame.enter()

st.title("Which documents are alike?", anchor=False)
open_question(desk, Choice("compare-view", "Similarity", linked=True), VIEWS)(desk)
