import streamlit as st

from ui.language_models.attention import attention_view
from ui.language_models.next_word import next_word_view
from ui.language_models.pairs import pairs_view
from ui.language_models.pieces import pieces_view
from ui.language_models.word_uses import context_view
from ui.shell import frame
from ui.state.view import Choice
from ui.widgets.questions import open_question

QUESTION = Choice("model-view", "Pieces", linked=True)
VIEWS = {
    "Pieces": pieces_view,
    "Context": context_view,
    "Attention": attention_view,
    "Next word": next_word_view,
    "Which method notices?": pairs_view,
}

desk = frame.enter()

st.title("How does a language model read?", anchor=False)
open_question(desk, QUESTION, VIEWS)(desk)
