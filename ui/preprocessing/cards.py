"""A card for each step, with the step's controls on its right."""

from collections.abc import Callable

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.recipes.optional_models import SPACY_MODEL

from ..state.desk import Desk
from . import controls
from .steps import Steps

Draw = Callable[[Steps], None]

_STEPS: dict[Draw, Callable[[Desk], None] | None] = {
    Steps.sentences: controls.language_choice,
    Steps.tokens: controls.token_controls,
    Steps.parts_of_speech: controls.part_of_speech_controls,
    Steps.stop_words: controls.stop_word_controls,
    Steps.normal_forms: controls.normaliser_controls,
    Steps.negation: None,
    Steps.dictionary: None,
}


def step_cards(desk: Desk) -> list[tuple[DeltaGenerator, Draw]]:
    """Draws the controls, and returns each step with the place for it."""
    recipe = desk.settings.recipe
    # A link or workspace can bring a filter to a machine without the model; it must be removable.
    has_tags = recipe.parts_of_speech or (recipe.english and SPACY_MODEL.is_installed())
    cards = []
    for draw, draw_controls in _STEPS.items():
        if draw is Steps.parts_of_speech and not has_tags:
            st.empty()  # keeps the later cards in their places
            continue
        place = st.container(border=True, gap="xsmall")
        if draw_controls:
            place, beside = place.columns([7, 3], gap="medium")
            with beside, st.container(gap="xsmall"):
                draw_controls(desk)
        cards.append((place, draw))
    return cards
