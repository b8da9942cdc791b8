"""Predict, then check."""

import html
from functools import partial

import streamlit as st

from core.lessons.answers import Answer, Question, spoken
from core.lessons.course import Exercise
from core.lessons.guesses import read_guess

from ..state.controls import button, text_entry
from ..state.desk import Desk
from ..state.view import Choice
from ..vectors.trained import vectors_of
from ..widgets import safe

_TYPED = Choice("typed-guess", "")
_GUESS = Choice[float | str | None]("guess", None)
_GAVE_UP = Choice("gave-up", False)
_ANSWER = Choice[Answer | None]("answer", None)
"""Kept, because the learner may go on to change the documents and settings that gave it."""
_MOST_LISTED = 12


def documents(desk: Desk) -> None:
    corpus = desk.corpus
    names = corpus.labels or corpus.ids
    rows = "".join(
        f"<tr><th>{html.escape(name)}</th><td>{html.escape(text[:300])}</td></tr>"
        for name, text in zip(names[:_MOST_LISTED], corpus.texts, strict=False)
    )
    if len(corpus) <= _MOST_LISTED:
        st.html(f'<table class="documents">{rows}</table>')


def exercise(desk: Desk, asked: Exercise) -> bool:
    """Whether the learner is done, so that the live view may give the answer away."""
    st.markdown(f"**{asked.question}**")
    view, guess = desk.view, desk.view[_GUESS]
    if view[_ANSWER] is None and (guess is not None or view[_GAVE_UP]):
        view[_ANSWER] = _question(desk, asked).answer()
    answer = view[_ANSWER]
    with st.container(gap="xsmall", key="exercise"):
        if answer and guess is not None and answer.matches(guess):
            st.success(safe.literal(f"Correct: {answer}. {answer.working}"))
        elif answer and (view[_GAVE_UP] or isinstance(guess, str)):
            said = "The" if guess is None else f"You said {spoken(guess)}; the"
            st.info(safe.literal(f"{said} answer is {answer}. {answer.working}"))
        else:
            _ask(desk, asked)
            return False
    return True


def _question(desk: Desk, asked: Exercise) -> Question:
    return Question(asked, desk.analysis(), lambda: vectors_of(desk))


def _ask(desk: Desk, asked: Exercise) -> None:
    # On a phone the other column comes after the question, so the documents stand here too.
    with st.container(key="phone-only"):
        documents(desk)
    options = _question(desk, asked).options()
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        for number, option in enumerate(options or ()):
            choose = partial(desk.view.__setitem__, _GUESS, option)
            button(safe.literal(option), choose, desk.key(f"option-{number}"))
        if not options:
            _number_box(desk)
    if (guess := desk.view[_GUESS]) is not None:
        st.warning(f"You said {spoken(guess)}. Not quite: try again.")
    give_up = partial(desk.view.__setitem__, _GAVE_UP, True)
    button("Show the answer", give_up, desk.key("give-up"), type="tertiary")


def _number_box(desk: Desk) -> None:
    """Enter checks, and so does leaving the box. The button is only a place to leave it for."""

    def check(typed: str) -> None:
        desk.view[_GUESS] = read_guess(typed) if typed.strip() else None
        desk.view[_TYPED] = typed

    with st.container(width=190, gap="xxsmall"):
        text_entry(st.text_input, "Your prediction", desk, _TYPED.name, desk.view[_TYPED], check)
    st.button("Check", key=desk.key("check"), type="primary")
