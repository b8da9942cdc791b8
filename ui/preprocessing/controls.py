"""The recipe's controls, grouped by the step that they change."""

import re

import streamlit as st

from core.errors import UserError
from core.recipes.optional_models import NORMALISER_MODELS, SPACY_MODEL, Model, is_available
from core.recipes.recipe import (
    NORMALISER_NAMES,
    STOP_LIST_NAMES,
    TOKENIZER_NAMES,
    Normaliser,
    Numbers,
    StopList,
)
from core.recipes.stop_words import stop_words
from core.recipes.tagging import PARTS_OF_SPEECH
from core.text.tokenizers import Tokenizer

from ..state.controls import setting
from ..state.desk import Desk
from ..widgets import safe

_LONGEST_LIST = 20_000
_PAIR = re.compile(r"([^\s=:,]+)[\s=:,>→-]+(\w.*)")


def tokenizer_choice(desk: Desk) -> None:
    st.selectbox(
        "Tokenizer",
        list(Tokenizer),
        format_func=TOKENIZER_NAMES.__getitem__,
        **setting(desk, "recipe.tokenizer"),
    )


def token_controls(desk: Desk) -> None:
    tokenizer_choice(desk)
    with st.expander("Abbreviations to expand", type="compact"):
        st.text_area(
            "One a line",
            placeholder="PTX = pneumothorax",
            max_chars=_LONGEST_LIST,
            **setting(desk, "recipe.abbreviations", _show_pairs, _read_pairs),
        )


def stop_word_controls(desk: Desk) -> None:
    with st.container(horizontal=True):
        stop_list_choice(desk)
        st.selectbox("Numbers", list(Numbers), **setting(desk, "recipe.numbers"))
    st.toggle("Lower case", **setting(desk, "recipe.lowercase"))
    with st.expander("See and change the stop list", type="compact"):
        safe.passage(", ".join(sorted(stop_words(desk.settings.recipe.stop_list))) or "No words.")
        for label, field in (("Also remove", "extra_stop_words"), ("Never remove", "keep_words")):
            st.text_input(
                label,
                placeholder="Words, with commas or spaces",
                max_chars=_LONGEST_LIST,
                **setting(desk, f"recipe.{field}", ", ".join, _read_words),
            )


def stop_list_choice(desk: Desk) -> None:
    st.selectbox(
        "Stop list",
        list(StopList),
        format_func=STOP_LIST_NAMES.__getitem__,
        **setting(desk, "recipe.stop_list"),
    )


def normaliser_choice(desk: Desk) -> None:
    st.selectbox(
        "Normaliser",
        list(Normaliser),
        format_func=lambda kind: (
            NORMALISER_NAMES[kind] + " (not installed)" * (not is_available(kind))
        ),
        **setting(desk, "recipe.normaliser", read=_if_installed),
    )
    if desk.settings.recipe.normaliser in NORMALISER_MODELS:
        st.caption("Made for general English: it can read “left” as “leave”.")


def normaliser_controls(desk: Desk) -> None:
    normaliser_choice(desk)
    with st.expander("Phrases to keep as one term", type="compact"):
        st.text_area(
            "One a line",
            placeholder="pleural effusion",
            max_chars=_LONGEST_LIST,
            **setting(desk, "recipe.phrases", "\n".join, _read_lines),
        )


def part_of_speech_controls(desk: Desk) -> None:
    # A link or workspace can bring a filter to a machine without the model; it must be removable.
    if SPACY_MODEL.is_installed() or desk.settings.recipe.parts_of_speech:
        st.multiselect(
            "Keep only",
            list(PARTS_OF_SPEECH),
            format_func=PARTS_OF_SPEECH.__getitem__,
            placeholder="All parts of speech",
            **setting(desk, "recipe.parts_of_speech", _known_tags, tuple),
        )


def install_hint(model: Model, gain: str) -> None:
    st.caption(f"{gain} {model.name}: `{model.command}`")


def _known_tags(tags: tuple[str, ...]) -> list[str]:
    return [tag for tag in tags if tag in PARTS_OF_SPEECH]


def _if_installed(kind: Normaliser) -> Normaliser:
    if kind in NORMALISER_MODELS:
        NORMALISER_MODELS[kind].require()
    return kind


def _read_words(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").replace(";", " ").split())


def _read_lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())


def _show_pairs(pairs: tuple[tuple[str, str], ...]) -> str:
    return "\n".join(f"{short} = {full}" for short, full in pairs)


def _read_pairs(text: str) -> tuple[tuple[str, str], ...]:
    pairs = []
    for line in _read_lines(text):
        if not (pair := _PAIR.fullmatch(line)):
            raise UserError(f"“{line}” has no meaning after it. Write it as PTX = pneumothorax.")
        pairs.append((pair[1], pair[2]))
    return tuple(pairs)
