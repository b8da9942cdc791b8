"""How it learns: the window over a sentence, and the words moving as training goes on."""

import streamlit as st

from core.figures.vectors import film_figure
from core.vectors.learning import context_of, film, sentences_of, training_pairs
from core.vectors.options import Algorithm, Source

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.charts import label_size
from ..widgets.chips import chip, chip_row
from ..widgets.maps import map_chart
from ..widgets.pickers import pick_document
from ..widgets.progress import worked_out
from .numbers import word_families
from .trained import derived, vectors_of

_STEP = Choice("vectors-step", 2, about_documents=True)
_EPOCH = Choice("vectors-epoch", 0)


def how_it_learns(desk: Desk) -> None:
    with st.container():
        if vectors_of(desk).source == Source.MODEL:
            st.info("This shows Word2Vec on your text. The language model learnt elsewhere.")
    reading, moving = st.columns([2, 3], gap="large")
    with reading:
        st.subheader("A window slides over each sentence", anchor=False)
        sliding_window(desk)
    with moving:
        st.subheader("The words move, epoch by epoch", anchor=False)
        animation(desk)


def sliding_window(desk: Desk) -> None:
    tokens, plan = desk.tokens(), vectors_of(desk).plan
    document = pick_document(desk, "Document")
    found = sentences_of(tokens, document)
    stops = [(sentence, at) for sentence in found for at in range(len(sentence))]
    if not stops:
        st.info("This document has no sentence of two words or more. Choose another.")
        return
    steps = range(1, len(stops) + 1)
    step = st.slider("Slide the window", 1, len(stops), **choice(desk, _STEP, steps))
    sentence, centre = stops[step - 1]
    kinds = dict.fromkeys(context_of(len(sentence), centre, plan.window), "term")
    kinds[centre] = "changed"
    st.html(chip_row(chip(term, kinds.get(at, "muted")) for at, term in enumerate(sentence)))

    given_kind, wanted_kind = "term", "changed"
    if plan.algorithm == Algorithm.SKIP_GRAM:
        given_kind, wanted_kind = wanted_kind, given_kind
    arrow = chip("→ predict", "bare")
    rows = "".join(
        chip_row([*(chip(term, given_kind) for term in given), arrow, chip(wanted, wanted_kind)])
        for given, wanted in training_pairs(sentence, centre, plan.window, plan.algorithm)
    )
    st.html(f'<div class="training-pairs">{rows}</div>')
    st.caption(
        f"The window reaches up to {plan.window} each way, and stops at the end of a sentence. "
        "Each wrong guess nudges the vectors, so words that keep the same company come to be alike."
    )


def animation(desk: Desk) -> None:
    tokens, words, cast = desk.tokens(), vectors_of(desk), word_families(desk)
    made = worked_out(
        desk,
        "film",
        words,
        "Filming a training",
        lambda progress: film(tokens, words, cast, progress),
    )
    picture, epochs = st.container(gap=None), range(len(made.places))
    epoch = st.slider("Epoch", 0, epochs[-1], **choice(desk, _EPOCH, epochs))
    with picture:
        figure = derived(
            desk,
            "film-figure",
            (made, epoch, label_size()),
            lambda: film_figure(made, epoch, label_size() + 1),
        )
        map_chart(figure, desk.key("film"), "Words moving as they are learnt", zoom=False)
    st.caption(
        "A real training of classic Word2Vec, made for this picture. Colours mark words that are "
        "neighbours on the map. Every epoch is seen from the same angle, by PCA."
    )
