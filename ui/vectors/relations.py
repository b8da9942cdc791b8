"""Analogies, an axis between two words, similarities, and the numbers themselves."""

import streamlit as st

from core.figures.vectors import analogy_figure, axis_figure, similarity_figure, strips_figure
from core.vectors.maps import families
from core.vectors.queries import along_axis, analogy, analogy_plane, axis_ends, similarities
from core.vectors.words import WordVectors

from ..state.desk import Desk
from ..widgets import safe
from ..widgets.charts import chart, label_size
from ..widgets.maps import map_chart
from .neighbours import cosine_table
from .trained import ask_word, ask_words, derived, vectors_of
from .word_map import usual_words

_MOST_LISTED = 24
_ANALOGIES = ["upper lower left", "man woman boy"]
_AXES = ["artery bone", "good bad"]


def analogies(desk: Desk) -> None:
    words = vectors_of(desk)
    if len(words.words) < 4:
        st.info("An analogy needs four different words. Add more text.")
        return
    given = []
    defaults = _suggested(desk, words, _ANALOGIES)
    for at, column in enumerate(st.columns(3)):
        with column:
            label = ("This word", "is to this", "as this is to what?")[at]
            given.append(ask_word(desk, words, f"analogy-{at}", label, defaults[at]))
    a, b, c = given
    if not (a and b and c):
        return
    answers = analogy(words, a, b, c)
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
        "word is the answer. Arrows that match in length and direction make a good analogy. "
        "Most need millions of words of text, so expect misses, and look down the list."
    )


def axis(desk: Desk) -> None:
    words = vectors_of(desk)
    defaults = _suggested(desk, words, _AXES)
    first, second, rest = st.columns([1, 1, 2])
    with first:
        start = ask_word(desk, words, "axis-start", "From", defaults[0])
    with second:
        end = ask_word(desk, words, "axis-end", "To", defaults[-1])
    with rest:
        listed = ask_words(desk, words, "axis-words", "Words to place", _MOST_LISTED)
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
        + " These are the words that lean furthest each way." * (not listed)
    )


def similarity(desk: Desk) -> None:
    words = vectors_of(desk)
    terms = _compared(desk, words)
    with st.container(width=760):
        figure = similarity_figure(terms, similarities(words, terms), label_size())
        chart(figure, desk.key("word-similarity"), "Similarity of words")
    st.caption("A cosine of 1 means the same direction, and 0 means no relation.")


def strips(desk: Desk) -> None:
    words = vectors_of(desk)
    terms = _compared(desk, words)
    figure = strips_figure(terms, words.array[words.rows(terms)], label_size())
    chart(figure, desk.key("strips"), "Word vectors as strips")
    st.caption(
        f"Each strip is one word's {words.plan.dimensions} numbers. No single number means "
        "anything, but similar words have similar stripes."
    )


def word_families(desk: Desk, words: WordVectors) -> list[list[str]]:
    return derived(desk, "families", None, lambda: families(words, usual_words(desk, words), 4, 4))


def _compared(desk: Desk, words: WordVectors) -> list[str]:
    listed = ask_words(desk, words, "compared", "Words to compare", _MOST_LISTED)
    return listed or [term for family in word_families(desk, words) for term in family]


def _suggested(desk: Desk, words: WordVectors, examples: list[str]) -> list[str]:
    """The first example whose words were all learnt well, and failing that the commonest words."""

    def first_learnt() -> list[str]:
        for example in examples:
            typed, terms = example.split(), desk.tokens().terms_of(example)
            rows = [words.row(term) for term in terms]
            if len(rows) == len(typed) and all(row in words.familiar for row in rows):
                return typed
        return usual_words(desk, words)[: len(typed)]

    return derived(desk, f"example-{examples[0]}", None, first_learnt)
