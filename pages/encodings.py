import streamlit as st

from ui import shell
from ui.controls import choice
from ui.encodings.hashing import hashing_view
from ui.encodings.lookup import embedding_view, one_hot_view
from ui.encodings.sequences import ids_view

VIEWS = {
    "Hashing": hashing_view,
    "Padded ids": ids_view,
    "One-hot": one_hot_view,
    "Embedding": embedding_view,
}

desk = shell.enter()

st.title("Other ways to turn text into numbers", anchor=False)
question = st.segmented_control(
    "Encoding",
    list(VIEWS),
    required=True,
    label_visibility="collapsed",
    **choice(desk, "encodings-question", "Hashing"),
)
VIEWS[question or "Hashing"](desk)
