"""Boxes for a word and for a list of words. What is wrong with an entry is said beneath it."""

import streamlit as st

from core.errors import UserError
from core.messages import listed_names
from core.vectors.queries import Word, look_up, look_up_list

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from .trained import derived, vectors_of


def typed_words(name: str) -> Choice[str]:
    """Among other documents, a typed word would open the page on a complaint."""
    return Choice(f"vectors-{name}", "", about_documents=True)


def ask_word(desk: Desk, chosen: Choice[str], label: str, usual: str) -> Word | None:
    typed = st.text_input(label, max_chars=100, **choice(desk, chosen, usual=usual))
    remark = st.empty()
    try:
        word = look_up(vectors_of(desk), desk.tokens(), typed.strip() or usual)
    except UserError as error:
        remark.warning(safe.literal(str(error)))
        return None
    if word.row is None:
        remark.caption("Not learnt from the text: FastText guessed this vector from the spelling.")
    return word


def ask_words(desk: Desk, chosen: Choice[str], label: str, most: int) -> list[str]:
    """Returns those that have a vector, if any."""
    typed = st.text_input(
        label, max_chars=3000, placeholder="Such as: liver, kidney, femur", **choice(desk, chosen)
    )
    found, missing = derived(
        desk, chosen.name, typed, lambda: look_up_list(vectors_of(desk), desk.tokens(), typed)
    )
    remarks = [f"No vector for {listed_names(missing)}."] * bool(missing)
    remarks += [f"Only the first {most} words are shown."] * (len(found) > most)
    if remarks:
        safe.caption(" ".join(remarks))
    return found[:most]
