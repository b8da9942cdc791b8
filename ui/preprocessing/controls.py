"""The recipe's controls, grouped by the step that they change."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import streamlit as st

from core.errors import UserError
from core.messages import listed_names
from core.recipes.languages import Language
from core.recipes.optional_models import NORMALISER_MODELS, is_available
from core.recipes.own_words import (
    read_abbreviations,
    read_phrases,
    read_words,
    show_abbreviations,
    unmatched,
)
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
from core.text.words.tokenizers import Tokenizer

from ..state.controls import mirror, setting, text_entry
from ..state.desk import Desk
from ..widgets import safe

_LONGEST_LIST = 20_000
_LISTS: dict[str, tuple[Callable[[Any], str], Callable[[str], object]]] = {
    "abbreviations": (show_abbreviations, read_abbreviations),
    "phrases": ("\n".join, read_phrases),
    "extra_stop_words": (", ".join, read_words),
    "keep_words": (", ".join, read_words),
}


def language_choice(desk: Desk) -> None:
    st.selectbox(
        "Language",
        list(Language),
        format_func=lambda language: language.label,
        help="Proposed from the text. It sets the stop words and the stems.",
        **setting(desk, "recipe.language"),
    )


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
        example = "PTX = pneumothorax\nA fib = atrial fibrillation"
        _own_list(desk, "abbreviations", st.text_area, "One a line", example)


def stop_word_controls(desk: Desk) -> None:
    recipe = desk.settings.recipe
    with st.container(horizontal=True):
        stop_list_choice(desk)
        st.selectbox("Numbers", list(Numbers), **setting(desk, "recipe.numbers"))
    st.toggle("Lower case", **setting(desk, "recipe.lowercase"))
    with st.expander("See and change the stop list", type="compact"):
        for label, field in (("Also remove", "extra_stop_words"), ("Never remove", "keep_words")):
            _own_list(desk, field, st.text_input, label, "Words, with commas or spaces")
        words = stop_words(recipe.stop_list, recipe.language)
        safe.passage(", ".join(sorted(words)) or "No words.")


def stop_list_choice(desk: Desk) -> None:
    st.selectbox(
        "Stop list",
        list(StopList),
        format_func=STOP_LIST_NAMES.__getitem__,
        **setting(desk, "recipe.stop_list"),
    )


def normaliser_choice(desk: Desk) -> None:
    recipe = desk.settings.recipe
    # A link or workspace can name a model that this machine lacks; it must be possible to leave it.
    kinds = [kind for kind in Normaliser if is_available(kind) or kind == recipe.normaliser]
    if not recipe.english:
        kinds = [Normaliser.SNOWBALL, Normaliser.NONE]
    st.selectbox(
        "Normaliser",
        kinds,
        format_func=NORMALISER_NAMES.__getitem__,
        **mirror(
            desk.key("recipe.normaliser"),
            recipe.normalising,
            lambda kind: desk.change("recipe.normaliser", kind),
            kinds,
        ),
    )
    note = st.empty()
    if recipe.normalising in NORMALISER_MODELS:
        note.caption("Made for general English: it can read “left” as “leave”.")


def normaliser_controls(desk: Desk) -> None:
    normaliser_choice(desk)
    with st.expander("Phrases to keep as one term", type="compact"):
        _own_list(desk, "phrases", st.text_area, "One a line, or with commas", "pleural effusion")


def part_of_speech_controls(desk: Desk) -> None:
    st.multiselect(
        "Keep only",
        list(PARTS_OF_SPEECH),
        format_func=PARTS_OF_SPEECH.__getitem__,
        placeholder="All parts of speech",
        **setting(desk, "recipe.parts_of_speech", _known_tags, tuple),
    )


def _own_list(
    desk: Desk, field: str, widget: Callable[..., object], label: str, example: str
) -> None:
    """A box for one of the recipe's lists, and beneath it the entries that change nothing."""
    show, read = _LISTS[field]
    path, entries = f"recipe.{field}", getattr(desk.settings.recipe, field)

    def store(text: str) -> None:
        desk.change(path, read(text))

    options = {"placeholder": example, "max_chars": _LONGEST_LIST}
    text_entry(widget, label, desk, path, show(entries), store, **options)
    note = st.empty()
    with suppress(UserError):  # the page says so once all its controls are drawn
        if entries and (idle := _unmatched(desk).get(field)):
            note.warning(safe.literal(f"Nothing in these documents matches {listed_names(idle)}."))


def _unmatched(desk: Desk) -> dict[str, list[str]]:
    tokens = desk.tokens()
    return desk.remember("unmatched", tokens, lambda: unmatched(tokens))


def _known_tags(tags: tuple[str, ...]) -> list[str]:
    return [tag for tag in tags if tag in PARTS_OF_SPEECH]
