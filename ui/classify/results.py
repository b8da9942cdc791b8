"""The task on a desk, and its scores and classifier, each worked out once."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from core.classify.classifier import Classifier, train_classifier
from core.classify.estimators import Model
from core.classify.scores import Method, Score
from core.classify.task import DOCUMENT_ID, Task, classification_task
from core.classify.validation import compare_methods
from core.matrices.analysis import Analysis
from core.matrices.weights import Weighting
from core.messages import counted

from ..state.desk import Desk
from ..state.legacy import choice
from ..vectors.trained import progress_bar


@dataclass
class Requests:
    """Longer work that was asked for. A change of task forgets it, so the next result is quick."""

    all_documents: bool = False


def label_column(desk: Desk) -> str | None:
    chosen = desk.choices.get("classify-label")
    return chosen if chosen in desk.corpus.columns else desk.corpus.label_column


def group_columns(desk: Desk) -> list[str]:
    ids = desk.corpus.ids
    repeat = desk.remember("classify-ids-repeat", desk.corpus, lambda: len(set(ids)) < len(ids))
    names = dict.fromkeys([*desk.corpus.columns, *[DOCUMENT_ID] * repeat])
    return [name for name in names if name != label_column(desk)]


def current_task(desk: Desk) -> Task:
    inputs, limits = _inputs(desk), desk.limits
    analysis, label, group, shuffle = inputs
    sample = None if requests(desk).all_documents else limits.classified_documents
    return desk.remember(
        "classify-task",
        (inputs, sample),
        lambda: classification_task(
            analysis,
            label,
            group,
            shuffle_labels=shuffle,
            sample=sample,
            limits=limits,
        ),
    )


def requests(desk: Desk) -> Requests:
    return desk.remember("classify-requests", _inputs(desk), Requests)


def _inputs(desk: Desk) -> tuple[Analysis, str | None, str | None, bool]:
    group = desk.choices.get("classify-group")
    shuffle = desk.choices.get("classify-shuffle", False)
    return (
        desk.analysis(),
        label_column(desk),
        group if group in group_columns(desk) else None,
        shuffle,
    )


def scores_of(desk: Desk, task: Task, methods: Sequence[Method]) -> list[Score]:
    known = known_scores(desk, task)
    if missing := [method for method in methods if method not in known]:
        with progress_bar("Training and testing") as show:
            found = compare_methods(task, missing, show)
            known.update(zip(missing, found, strict=True))
    return [known[method] for method in methods]


def known_scores(desk: Desk, task: Task) -> dict[Method, Score]:
    """A score keeps one byte a document, so all of a task's scores can stay."""
    return desk.remember("classify-scores", task, dict[Method, Score])


def classifier_of(desk: Desk, task: Task, method: Method) -> Classifier:
    def train() -> Classifier:
        with st.spinner(f"Training on {counted(len(task.rows), 'document')}", show_time=True):
            return train_classifier(task, method.model, method.representation)

    return desk.remember("classify-classifier", (task, method), train)


def pick_method(desk: Desk) -> Method:
    with st.container(horizontal=True):
        model = st.selectbox(
            "Model",
            list(Model),
            format_func=lambda each: each.label,
            width=190,
            **choice(desk, "classify-model", Model.LOGISTIC),
        )
        weighting = st.selectbox(
            "Weighting",
            list(Weighting),
            format_func=lambda each: each.label,
            width=130,
            **choice(desk, "classify-weighting", Weighting.TFIDF),
        )
    return Method(model, weighting.value)
