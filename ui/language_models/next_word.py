"""The likeliest next words, and a report that is written from them."""

import streamlit as st

from core.figures.next_word import guess_bars
from core.language_models.next_word import (
    END,
    FEWEST_DOCUMENTS,
    LONGEST_CONTEXT,
    Guesses,
    NextWords,
    continued,
    from_built_in_reports,
)
from core.messages import counted

from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.charts import Point, chart, label_size
from ..widgets.verdicts import strong, verdict
from .inputs import sample, sample_notice, short_text

PROMPT = Choice("prompt", "There is no")
TEMPERATURE = Choice("temperature", 1.0)
CONTEXT = Choice("words-seen", LONGEST_CONTEXT)
_BUILT_IN, _OWN = "Built-in reports", "My documents"
_SOURCE = Choice("counted-in", _BUILT_IN)
_SEED = Choice("report-seed", 0)
_BARS = 8


def next_word_view(desk: Desk, *, compact: bool = False) -> None:
    with st.container(horizontal=True, vertical_alignment="top"):
        prompt = short_text(desk, "Begin a sentence", PROMPT, placeholder="The start of a report")
        temperature = st.slider(
            "Temperature",
            0.1,
            2.0,
            step=0.1,
            format="%.1f",
            width=170,
            help="Low favours the commonest word, and high evens the chances out.",
            **choice(desk, TEMPERATURE),
        )
        sizes = range(1, LONGEST_CONTEXT + 1)
        context = st.segmented_control(
            "Words it sees", sizes, required=True, **choice(desk, CONTEXT)
        )
        sources = [_BUILT_IN, _OWN]
        is_own = (
            not compact
            and st.segmented_control("Counted in", sources, required=True, **choice(desk, _SOURCE))
            == _OWN
        )
    model, context = _counts(desk, is_own), context or CONTEXT.default
    left, right = st.columns(2, gap="medium")
    with left:
        _guesses(desk, model.guess(prompt, context, temperature), context, temperature)
    with right:
        _report(desk, model, context, temperature, is_own)
    st.caption(
        "**A large model** also writes by drawing one piece after another, at a temperature. But "
        "a transformer works its chances out from thousands of words before, so it keeps to the "
        "subject and copes with new phrases. It too can be fluent about what never happened."
    )
    if is_own:
        sample_notice(desk)


def _counts(desk: Desk, is_own: bool) -> NextWords:
    if not is_own:
        return from_built_in_reports()
    some = sample(desk)
    return desk.remember("next-words", some, lambda: NextWords(some.text))


def _guesses(desk: Desk, guesses: Guesses, context: int, temperature: float) -> None:
    def clicked(point: Point) -> None:
        word = guesses.words[round(point["y"])]
        desk.view[PROMPT] = "" if word == END else continued(desk.view[PROMPT], word)

    seen = " ".join("[start]" if word == END else word for word in guesses.context)
    count, total = int(guesses.counts[0]), int(guesses.counts.sum())
    where = f"After {strong(seen)}" if seen else "That word is new, so it counts all words. There"
    verdict(f"{where} came {strong(guesses.words[0])} {count:,} of {counted(total, 'time')}.")
    figure = guess_bars(guesses, _BARS, label_size())
    chart(figure, desk.key("next-words"), "The likeliest next words", clicked)
    notes = ["Choose a bar to go on."]
    if rest := len(guesses.words[_BARS:]):
        notes += [
            f"The rest, {guesses.chances[_BARS:].sum():.0%}, goes to {counted(rest, 'word')}."
        ]
    if temperature != 1:
        notes += [f"Each count is first raised to the power 1 / {temperature:.1f}."]
    if 0 < len(guesses.context) < context and guesses.context[0] != END:
        notes += ["The longer phrase never occurs, so it sees fewer words."]
    st.caption(" ".join(notes))


def _report(desk: Desk, model: NextWords, context: int, temperature: float, is_own: bool) -> None:
    def another() -> None:
        desk.view[_SEED] += 1

    verdict("A report about <b>no patient</b>, drawn word by word")
    if model.documents < FEWEST_DOCUMENTS:
        st.caption(
            f"With under {FEWEST_DOCUMENTS} documents it could only copy, so this one comes from "
            "the built-in reports."
        )
        model, is_own = from_built_in_reports(), False
    inputs = context, temperature, desk.view[_SEED]
    written = desk.remember("written", (model, inputs), lambda: model.write(*inputs))
    safe.passage(written.text)
    with st.container(horizontal=True, vertical_alignment="center"):
        button("Write another", another, desk.key("write-another"))
        copied = f"Its longest stretch from one report is {counted(written.longest_copy, 'token')}."
        st.caption(copied + " A name in several of your documents could appear." * is_own)
