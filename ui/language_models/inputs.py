"""What the views read: a sample of the documents, one sentence, and other short typed text."""

import streamlit as st

from core.errors import UserError
from core.language_models.sampling import Sample, sample_of
from core.messages import counted
from core.recipes.recipe import english_only

from ..state.controls import button, text_entry
from ..state.desk import Desk
from ..state.view import Choice

SENTENCE = Choice("model-sentence", "", about_documents=True)
"""Empty means one from the documents."""
_LONGEST = 1000
_STAND_IN = "Small left pneumothorax after biopsy."


def sample(desk: Desk) -> Sample:
    inputs = desk.corpus, desk.settings.sections, desk.limits
    return desk.remember("model-sample", inputs, lambda: sample_of(*inputs))


def sample_notice(desk: Desk) -> None:
    if not (some := sample(desk)).is_whole:
        st.caption(
            f"**A sample:** text from {len(some.text.texts):,} of "
            f"{counted(len(desk.corpus), 'document')}."
        )


def language_notice(desk: Desk) -> None:
    if not desk.settings.recipe.english:
        st.caption(english_only("This language model", desk.settings.recipe))


def short_text(
    desk: Desk, label: str, chosen: Choice[str], usual: str = "", placeholder: str = ""
) -> str:
    """A box for one line, which shows `usual` while it is empty."""

    def store(text: str) -> None:
        if len(text) > _LONGEST:
            raise UserError(f"Keep it to a sentence or two: up to {_LONGEST:,} characters.")
        desk.view[chosen] = " ".join(text.split())

    value = desk.view[chosen] or usual
    with st.container(gap="xxsmall", key=desk.key(f"short-text-{chosen.name}")):
        text_entry(st.text_input, label, desk, chosen.name, value, store, placeholder=placeholder)
    return value


def pick_sentence(desk: Desk) -> str:
    def offered() -> list[str]:
        return [each[:_LONGEST] for each in sample(desk).sentences] or [_STAND_IN]

    def another() -> None:
        found = offered()
        now = desk.view[SENTENCE] or found[0]
        desk.view[SENTENCE] = found[(found.index(now) + 1) % len(found) if now in found else 0]

    with st.container(horizontal=True, vertical_alignment="bottom"):
        sentence = short_text(desk, "Type a sentence", SENTENCE, offered()[0])
        help = "Take another sentence from the documents"
        button("Another", another, desk.key("another-sentence"), help=help)
    return sentence
