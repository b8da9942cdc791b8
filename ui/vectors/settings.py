"""What to learn from, and the folded settings of training."""

from functools import partial

import streamlit as st

from core.vectors.options import ALGORITHM_NAMES, RANGES, Algorithm, Source, Training

from ..language_models.download import model_or_offer
from ..state.controls import button, mirror, setting
from ..state.desk import Desk
from .trained import source_in_use, vectors_of

_SOURCES = {
    Source.REPORTS: "With built-in reports",
    Source.DOCUMENTS: "My documents only",
    Source.MODEL: "Language model",
}
_NUMBERS = {
    "dimensions": ("Dimensions", "How many numbers stand for each word."),
    "window": ("Window", "How many words on each side count as a word's company."),
    "epochs": ("Epochs", "How many times the text is read."),
    "min_count": ("Minimum count", "A word with fewer examples gets no vector."),
}


def source_choice(desk: Desk) -> None:
    english = desk.settings.recipe.english
    sources = [source for source in _SOURCES if english or source != Source.MODEL]
    shown = Source.MODEL if _wants_model(desk) else source_in_use(desk)
    st.segmented_control(
        "Vectors from",
        sources,
        format_func=_SOURCES.__getitem__,
        required=True,
        label_visibility="collapsed",
        wrap=True,
        **mirror(desk.key("vector-source"), shown, partial(_choose_source, desk), sources),
    )


def offer_model(desk: Desk) -> None:
    """For English that is too short to learn from. It runs before the vectors, which need it."""
    gain = "The language model has learnt these words from far more text."
    if _wants_model(desk):
        model_or_offer(desk, gain)
    elif desk.settings.recipe.english and _too_little_of_its_own(desk):
        with st.container(horizontal=True, vertical_alignment="center"):
            use = partial(_choose_source, desk, Source.MODEL)
            button("Use the language model's vectors", use, desk.key("use-model"), type="primary")
            st.caption(gain)


def _wants_model(desk: Desk) -> bool:
    return desk.settings.training.language_model and desk.settings.recipe.english


def _too_little_of_its_own(desk: Desk) -> bool:
    """Not where the visitor has turned the built-in reports off to see what happens."""
    words = vectors_of(desk)
    return words.foreign or (words.thin_text and desk.settings.training.reference is None)


def _choose_source(desk: Desk, source: Source) -> None:
    """Going back to what suits this corpus leaves the next corpus free to get what suits it."""
    desk.change("training.language_model", source == Source.MODEL)
    desk.change("training.reference", None)
    if source != Source.MODEL and source_in_use(desk) != source:
        desk.change("training.reference", source == Source.REPORTS)


def training_menu(desk: Desk) -> None:
    menu = st.popover(
        "Training",
        icon=":material/tune:",
        key="training-menu",
        on_change="rerun",
        disabled=source_in_use(desk) == Source.MODEL,
    )
    if not menu.open:
        return
    with menu, st.container(width=330):
        st.segmented_control(
            "Task",
            list(Algorithm),
            format_func=ALGORITHM_NAMES.__getitem__,
            required=True,
            help="CBOW predicts a word from its company; skip-gram, the company from the word.",
            **setting(desk, "training.algorithm"),
        )
        with st.container(horizontal=True):
            for name, (label, meaning) in _NUMBERS.items():
                st.number_input(
                    label,
                    *RANGES[name],
                    value=None,
                    placeholder="automatic",
                    help=meaning,
                    width=150,
                    **setting(desk, f"training.{name}"),
                )
            st.number_input("Seed", *RANGES["seed"], width=150, **setting(desk, "training.seed"))
        st.toggle(
            "FastText",
            help="Also learns pieces of words, so that misspelt and unseen words get a vector.",
            **setting(desk, "training.fasttext"),
        )
        st.toggle(
            "Classic form",
            help="A random start and no centring, as Word2Vec was published. Slower, less steady.",
            **setting(desk, "training.classic"),
        )
        button("Back to the defaults", partial(_reset, desk), desk.key("training-defaults"))


def _reset(desk: Desk) -> None:
    desk.change("training", Training(projection=desk.settings.training.projection))
