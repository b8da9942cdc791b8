import streamlit as st

from core.export.vectors import vector_exports
from core.vectors.description import describe_training
from ui.shell import frame
from ui.state.view import Choice
from ui.vectors.directions import directions_view
from ui.vectors.learning import how_it_learns
from ui.vectors.numbers import numbers_view
from ui.vectors.settings import offer_model, source_choice, training_menu
from ui.vectors.trained import vectors_with_cautions
from ui.vectors.word_map import map_view
from ui.widgets.downloads import offer
from ui.widgets.questions import open_question

VIEWS = {
    "Map": map_view,
    "Directions": directions_view,
    "The numbers": numbers_view,
    "How it learns": how_it_learns,
}

desk = frame.enter()

st.title("Words as vectors", anchor=False)
with st.container(horizontal=True, vertical_alignment="center"):
    view = open_question(desk, Choice("vectors-view", "Map", linked=True), VIEWS)
    st.space("stretch")
    source_choice(desk)
    training_menu(desk)

notices = st.container()
with st.container():
    offer_model(desk)
with notices:
    words = vectors_with_cautions(desk)
offer(lambda: vector_exports(words))
body = st.container()
st.caption(describe_training(words))
with body:
    view(desk)
