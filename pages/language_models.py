import streamlit as st

from ui.language_models.lookup import embedding_view, one_hot_view
from ui.language_models.sequences import ids_view
from ui.matrices.hashing import hashing_view
from ui.shell import frame
from ui.state.legacy import choice

VIEWS = {
    "Hashing": hashing_view,
    "Padded ids": ids_view,
    "One-hot": one_hot_view,
    "Embedding": embedding_view,
}

desk = frame.enter()

st.title("Other ways to turn text into numbers", anchor=False)
question = st.segmented_control(
    "Encoding",
    list(VIEWS),
    required=True,
    label_visibility="collapsed",
    **choice(desk, "encodings-question", "Hashing"),
)
VIEWS[question or "Hashing"](desk)
