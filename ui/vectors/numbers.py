"""A few words' vectors as they are, and the cosine of each pair."""

import streamlit as st

from core.figures.vectors import similarity_figure, strips_figure
from core.vectors.maps import families
from core.vectors.queries import similarities

from ..state.desk import Desk
from ..widgets.charts import chart, label_size
from .asking import ask_words, typed_words
from .trained import derived, vectors_of
from .word_map import usual_words

_COMPARED = typed_words("compared")
_MOST_COMPARED = 24


def numbers_view(desk: Desk) -> None:
    words = vectors_of(desk)
    with st.container():
        listed = ask_words(desk, _COMPARED, "Words to compare", _MOST_COMPARED)
    terms = listed or [term for family in word_families(desk) for term in family]
    strips, cosines = st.columns(2, gap="medium")
    with strips:
        figure = strips_figure(terms, words.array[words.rows(terms)], label_size())
        chart(figure, desk.key("strips"), "Word vectors as strips")
        st.caption(
            f"Each strip is one word's {words.dimensions} numbers. No single number means "
            "anything, but similar words have similar stripes."
        )
    with cosines:
        figure = similarity_figure(terms, similarities(words, terms), label_size())
        chart(figure, desk.key("word-similarity"), "Similarity of words")
        st.caption("A cosine of 1 means the same direction, and 0 means no relation.")


def word_families(desk: Desk) -> list[list[str]]:
    words, terms = vectors_of(desk), usual_words(desk)
    return derived(desk, "families", None, lambda: families(words, terms, 4, 3))
