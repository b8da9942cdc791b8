"""Predict, then check."""

import html

import streamlit as st

from core.lessons.answers import Question
from core.lessons.course import Exercise
from core.messages import quoted

from ..state.desk import Desk
from ..vectors.trained import vectors_of
from ..widgets import safe

_MOST_LISTED = 12


def documents(desk: Desk) -> None:
    corpus = desk.corpus
    names = corpus.labels or corpus.ids
    rows = "".join(
        f"<tr><th>{html.escape(name)}</th><td>{html.escape(text[:300])}</td></tr>"
        for name, text in zip(names[:_MOST_LISTED], corpus.texts, strict=False)
    )
    st.html(f'<table class="documents">{rows}</table>')


def exercise(desk: Desk, asked: Exercise) -> bool:
    """Whether the learner has answered, so that the live view may give the answer away."""
    st.markdown(f"**{asked.question}**")
    if "answered" not in desk.choices:
        # On a phone the other column comes after the question, so the documents stand here too.
        with st.container(key="phone-only"):
            documents(desk)
    if "answered" not in desk.choices:
        _ask(desk, Question(asked, desk.analysis(), lambda: vectors_of(desk)))
    if "answered" not in desk.choices:
        return False
    guess, answer, settings = desk.choices["answered"]
    if settings != desk.settings:
        st.caption("With the settings that this step began with:")
    if answer.matches(guess):
        st.success(safe.literal(f"Correct: {answer}. {answer.working}"), icon=":material/check:")
    else:
        said = quoted(guess) if isinstance(guess, str) else f"{guess:g}"
        verdict = f"You said {said}; the answer is {answer}. {answer.working}"
        st.info(safe.literal(verdict), icon=":material/lightbulb:")
    return True


def _ask(desk: Desk, question: Question) -> None:
    form, options = st.empty(), question.options()
    guess: float | str | None
    with form.form(desk.key("exercise"), border=False):
        if options:
            guess = st.radio("Your prediction", options, None, safe.literal, horizontal=True)
        else:
            guess = st.number_input("Your prediction", value=None, step=1.0, format="%g")
        submitted = st.form_submit_button("Check", type="primary")
    if submitted and guess is None:
        st.caption("Make a guess first. A wrong one teaches as much as a right one.")
    elif submitted:
        desk.choices["answered"] = guess, question.answer(), desk.settings
        form.empty()
