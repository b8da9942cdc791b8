"""Directions among the vectors: an analogy, and an axis between two words."""

import streamlit as st

from core.figures.vectors import analogy_figure, axis_figure
from core.vectors.queries import (
    along_axis,
    analogy,
    analogy_plane,
    axis_ends,
    first_learnt,
    search_rule,
)

from ..state.desk import Desk
from ..widgets import safe
from ..widgets.charts import chart, label_size
from ..widgets.maps import map_chart
from .asking import ask_word, ask_words, typed_words
from .neighbours import cosine_table
from .trained import derived, vectors_of
from .word_map import usual_words

_ANALOGY = {
    "This word": typed_words("analogy-0"),
    "is to this": typed_words("analogy-1"),
    "as this is to what?": typed_words("analogy-2"),
}
_START, _END, _PLACED = map(typed_words, ["axis-start", "axis-end", "axis-words"])
_MOST_LISTED = 24
_ANALOGIES = ["upper lower left", "man woman boy", "north south east", "good bad hot"]
_AXES = ["artery bone", "good bad", "north south"]


def directions_view(desk: Desk) -> None:
    with st.container():
        _analogy(desk)
    st.subheader("Which way does a word lean?", anchor=False)
    _axis(desk)


def _analogy(desk: Desk) -> None:
    words = vectors_of(desk)
    if len(words.words) < 4:
        st.info("An analogy needs four different words. Add more text.")
        return
    given = []
    boxes = zip(st.columns(3), _ANALOGY.items(), _suggested(desk, _ANALOGIES), strict=True)
    for column, (label, chosen), usual in boxes:
        with column:
            given.append(ask_word(desk, chosen, label, usual))
    a, b, c = given
    if not (a and b and c):
        return
    answers = analogy(words, a, b, c)
    if not answers:
        st.info("No other word has enough examples to be the answer. Add more text.")
        return
    found = [answer.term for answer in answers]
    picture, panel = st.columns([3, 1], gap="medium")
    with picture:
        st.subheader(
            safe.literal(f"{a.term} is to {b.term} as {c.term} is to {found[0]}"), anchor=False
        )
        places = analogy_plane(words, [a, b, c], found)
        figure = analogy_figure([a.term, b.term, c.term, *found], places, label_size())
        map_chart(figure, desk.key("analogy"), "Analogy", zoom=False)
    with panel:
        cosine_table("Answers to the analogy", answers)
    st.caption(
        "The step from the first word to the second is added to the third, and the nearest other "
        f"word is the answer. {search_rule(words)} Arrows that match make a good analogy. "
        "Most need millions of words of text, so expect misses, and look down the list."
    )


def _axis(desk: Desk) -> None:
    words = vectors_of(desk)
    defaults = _suggested(desk, _AXES)
    first, second, rest = st.columns([1, 1, 2])
    with first:
        start = ask_word(desk, _START, "From", defaults[0])
    with second:
        end = ask_word(desk, _END, "To", defaults[-1])
    with rest:
        listed = ask_words(desk, _PLACED, "Words to place", _MOST_LISTED)
    if not (start and end):
        return
    terms = listed or axis_ends(words, start, end)
    if start.term == end.term or not terms:
        st.info("An axis needs two different words, and others to place between them.")
        return
    leanings = along_axis(words, start, end, terms)
    figure = axis_figure((start.term, end.term), terms, leanings, label_size())
    chart(figure, desk.key("axis"), "Words on an axis")
    st.caption(
        "Each bar is a word's cosine with the second word, less its cosine with the first."
        + f" These lean furthest each way. {search_rule(words)}" * (not listed)
    )


def _suggested(desk: Desk, examples: list[str]) -> list[str]:
    """An example that was learnt well, and failing that the commonest words."""
    words, tokens = vectors_of(desk), desk.tokens()
    found = derived(desk, examples[0], None, lambda: first_learnt(words, tokens, examples))
    return found or usual_words(desk)[: len(examples[0].split())]
