"""What to learn from, and the folded settings of training."""

from functools import partial

import streamlit as st

from core.vectors.options import ALGORITHM_NAMES, RANGES, Algorithm, Source, Training

from ..state.controls import button, mirror, setting
from ..state.desk import Desk
from .trained import source_in_use

_SOURCES = {Source.REPORTS: "With built-in reports", Source.DOCUMENTS: "My documents only"}
_NUMBERS = {
    "dimensions": ("Dimensions", "How many numbers stand for each word."),
    "window": ("Window", "How many words on each side count as a word's company."),
    "epochs": ("Epochs", "How many times the text is read."),
    "min_count": ("Minimum count", "A word with fewer examples gets no vector."),
}


def source_choice(desk: Desk) -> None:
    st.segmented_control(
        "Learn from",
        list(_SOURCES),
        format_func=_SOURCES.__getitem__,
        required=True,
        label_visibility="collapsed",
        **mirror(desk.key("vector-source"), source_in_use(desk), partial(choose_source, desk)),
    )


def choose_source(desk: Desk, source: Source) -> None:
    """Going back to what suits this corpus leaves the next corpus free to get what suits it."""
    desk.change("training.reference", None)
    if source_in_use(desk) != source:
        desk.change("training.reference", source == Source.REPORTS)


def training_menu(desk: Desk) -> None:
    menu = st.popover("Training", icon=":material/tune:", key="training-menu", on_change="rerun")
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
