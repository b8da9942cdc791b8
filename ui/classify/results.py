"""The task on a desk, and its scores and classifier, each worked out once."""

from collections.abc import Hashable, Sequence

import streamlit as st

from core.classify.classifier import Classifier, train_classifier
from core.classify.estimators import Model
from core.classify.scores import Method, Score
from core.classify.task import Task, classification_task, group_columns, patient_column
from core.classify.validation import compare_methods
from core.matrices.weights import Weighting

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.pickers import pick_weighting
from ..widgets.progress import worked_out

LABEL = Choice[str | None]("classify-label", None)
GROUP = Choice[str | None]("classify-group", None, about_documents=True)
SHUFFLED = Choice("classify-shuffle", False, about_documents=True)
ALL_DOCUMENTS = Choice("classify-all", False, about_documents=True)
_MODEL = Choice("classify-model", Model.LOGISTIC)
_WEIGHTING = Choice("classify-weighting", Weighting.TFIDF)


def label_column(desk: Desk) -> str | None:
    chosen = desk.view[LABEL]
    return chosen if chosen in desk.corpus.columns else desk.corpus.label_column


def possible_groups(desk: Desk) -> list[str]:
    names = desk.remember("classify-groups", desk.corpus, lambda: group_columns(desk.corpus))
    return [name for name in names if name != label_column(desk)]


def group_column(desk: Desk) -> str | None:
    """The patients' column, until the visitor chooses another or none."""
    if GROUP in desk.view and desk.view[GROUP] in [None, *possible_groups(desk)]:
        return desk.view[GROUP]
    given = desk.corpus, label_column(desk)
    return desk.remember("classify-patients", given, lambda: patient_column(*given))


def question_asked(desk: Desk) -> Hashable:
    """Requests for longer work lapse when this changes, so that the next result is quick."""
    return desk.settings, label_column(desk), group_column(desk), desk.view[SHUFFLED]


def current_task(desk: Desk) -> Task:
    desk.view.tie(ALL_DOCUMENTS, question_asked(desk))
    given = desk.analysis(), label_column(desk), group_column(desk) or ""
    shuffled = desk.view[SHUFFLED]
    sample = None if desk.view[ALL_DOCUMENTS] else desk.limits.classified_documents
    return desk.remember(
        "classify-task",
        (given, shuffled, sample),
        lambda: classification_task(
            *given, shuffle_labels=shuffled, sample=sample, limits=desk.limits
        ),
    )


def scores_of(desk: Desk, methods: Sequence[Method]) -> list[Score]:
    """A score keeps one byte a document, so all of a task's scores can stay."""
    task = current_task(desk)
    known = desk.remember("classify-scores", task, dict[Method, Score])
    settled = [method.settled(task) for method in methods]
    if missing := tuple(method for method in settled if method not in known):
        found = worked_out(
            desk,
            "classify-scoring",
            (task, missing),
            "Training and testing",
            lambda progress: compare_methods(task, missing, progress),
        )
        known.update(zip(missing, found, strict=True))
    return [known[method] for method in settled]


def classifier_of(desk: Desk, method: Method) -> Classifier:
    task = current_task(desk)
    return worked_out(
        desk,
        "classify-classifier",
        (task, method),
        "Training",
        lambda progress: train_classifier(task, method.model, method.representation, progress),
    )


def pick_method(desk: Desk) -> Method:
    with st.container(horizontal=True):
        model = st.selectbox(
            "Model",
            list(Model),
            format_func=lambda each: each.label,
            width=190,
            **choice(desk, _MODEL),
        )
        weighting = pick_weighting(desk, _WEIGHTING)
    return Method(model, weighting.value)


def titled(task: Task, title: str) -> str:
    """For a table or chart, whose download is named after it."""
    return title + " of shuffled labels" * task.shuffled
