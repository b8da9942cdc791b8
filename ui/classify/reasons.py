"""Why a classifier answers as it does: its strongest terms, and each term's share in one answer."""

import html
from itertools import islice

import streamlit as st

from core.classify.classifier import Prediction
from core.classify.task import Task
from core.errors import UserError
from core.figures.bars import term_bars
from core.messages import counted, listed, quoted
from core.representations.protocol import leading_shares

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.charts import Point, chart, label_size
from ..widgets.documents import pick_term
from ..widgets.verdicts import verdict
from .results import classifier_of, current_task, pick_method, titled

STATEMENT = Choice("classify-statement", "")
_CLASS = Choice("classify-class", "", about_documents=True)
_TERM = Choice("classify-term", "", about_documents=True)
_BARS, _FEW_DOCUMENTS = 15, 30
_EXAMPLES = {
    "reports": "Small right pleural effusion. No pneumothorax.",
    "impressions": "Small right pleural effusion. No pneumothorax.",
    "restaurants": "Friendly staff, but the soup was cold.",
}


def strongest_terms_view(desk: Desk) -> None:
    task = current_task(desk)
    controls, bars = st.columns([2, 3], gap="medium")
    with controls:
        label = st.selectbox(
            "Terms that speak for",
            task.classes,
            **choice(desk, _CLASS, task.classes, usual=task.classes[0]),
        )
        terms = classifier_of(desk, pick_method(desk)).strongest_terms(label, _BARS)
        st.caption(
            "A weight says how much a term raises this label's score above the average label's. It "
            "shows what goes with the label in these documents, not what causes it."
        )
        _few_documents(task, label)
    with bars:
        if terms:
            _bars(desk, list(terms.items()), list(terms), "Strongest terms", "weight")
        else:
            st.info("No term speaks for this label more than for the others.")


def statement_view(desk: Desk) -> None:
    task = current_task(desk)
    controls, bars = st.columns([2, 3], gap="medium")
    with controls:
        mirrored = choice(desk, STATEMENT, usual=_EXAMPLES.get(desk.corpus.sample or ""))
        label = "Type a new statement, then click outside the box"
        text = st.text_area(label, max_chars=5000, **mirrored)
        classifier = classifier_of(desk, pick_method(desk))
        if not text.strip():
            return
        try:
            prediction = classifier.predict(text)
        except UserError:
            st.info("The settings leave no term of this statement. Try a longer one.")
            return
        safe.passage(text, prediction.spans)
        if prediction.unknown:
            unknown = listed([quoted(term) for term in prediction.unknown], 8)
            safe.caption(f"Not in the model's vocabulary, and so ignored: {unknown}.")
    with bars:
        _prediction(desk, prediction)
        _few_documents(task, prediction.label)


def _prediction(desk: Desk, prediction: Prediction) -> None:
    first, second = (
        f"<b>{html.escape(label[:80])}</b> ({_percent(chance)})"
        for label, chance in islice(prediction.probabilities.items(), 2)
    )
    if not prediction.shares:
        st.info("The model knows none of these terms, so it has nothing to go on.")
        return
    verdict(f"The model says {first}, ahead of {second}.")
    bars = leading_shares(prediction.shares, _BARS)
    bars[:_BARS] = sorted(bars[:_BARS], key=lambda bar: -bar[1])
    terms = [term for term, _ in bars[:_BARS]]
    bars.append(("(starting lead)", prediction.head_start))
    safe.caption(
        f"Bars to the right speak for {quoted(prediction.label)}, and bars to the left for "
        f"{quoted(prediction.runner_up)}. The starting lead is there before any word is read. "
        "The percentages are the model's own confidence, and can be far too sure."
    )
    axis = f"share of the lead of {prediction.lead:.2f} (log-odds)"
    _bars(desk, bars, terms, "Shares in the prediction", axis)


def _bars(desk: Desk, bars: list[tuple[str, float]], terms: list[str], alt: str, axis: str) -> None:
    def clicked(point: Point) -> None:
        if (place := round(point["y"])) < len(terms):
            desk.view[_TERM] = terms[place]

    figure, title = term_bars(bars, axis, label_size()), titled(current_task(desk), alt)
    chart(figure, desk.key(f"classify-{alt}"), title, clicked)
    pick_term(desk, _TERM, "Click a bar, or choose a term", terms)


def _few_documents(task: Task, label: str) -> None:
    if (size := task.size_of(label)) < _FEW_DOCUMENTS:
        safe.caption(
            f"The model learnt {quoted(label)} from only {counted(size, 'document')}, so many of "
            "its weights are chance."
        )


def _percent(chance: float) -> str:
    return "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"{chance:.0%}"
