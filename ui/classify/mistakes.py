"""The confusion matrix, and the documents behind any of its cells."""

import streamlit as st

from core.classify.mistakes import by_label, cells_to_read, predictions
from core.classify.scores import Score
from core.export.spreadsheets import table_export
from core.figures.classification import MOST_CLASSES_DRAWN, confusion_chart
from core.messages import counted, quoted

from ..state.desk import Desk
from ..state.legacy import choice
from ..widgets import safe
from ..widgets.charts import Point, chart, label_size
from ..widgets.downloads import offer
from ..widgets.tables import table
from .results import current_task, pick_method, scores_of
from .scores import PERCENT, score_cautions

_DOCUMENTS_SHOWN = 3


def mistakes_view(desk: Desk) -> None:
    task = current_task(desk)
    # A cell's number means nothing among other labels.
    desk.remember("classify-cell", (*task.classes,), lambda: desk.choices.pop("classify-cell", 0))
    matrix, documents = st.columns(2, gap="medium")

    def clicked(point: Point) -> None:
        cell = round(point["y"]) * len(task.classes) + round(point["x"])
        desk.choices["classify-cell"] = cell

    with matrix:
        [score] = scores_of(desk, task, [pick_method(desk)])
        st.caption("True labels run down the side, and the model's answers along the top.")
        figure = confusion_chart(score, label_size())
        chart(figure, desk.key("classify-confusion"), "Confusion matrix", clicked)
        if len(task.classes) > MOST_CLASSES_DRAWN:
            st.caption(
                f"**A slice:** the {MOST_CLASSES_DRAWN} commonest of {len(task.classes)} labels. "
                "The table has them all."
            )
        score_cautions(score)
        _by_label(score)
    with documents:
        _cell(desk, score)
    offer(
        lambda: [
            table_export(
                f"predictions{'-of-shuffled-labels' * task.shuffled}.csv",
                lambda: predictions(score),
            )
        ]
    )


def _cell(desk: Desk, score: Score) -> None:
    classes, confusion = score.task.classes, score.confusion
    size, counts, cells = len(classes), confusion.ravel(), cells_to_read(confusion)
    if (chosen := desk.choices.get("classify-cell")) in range(size * size) and chosen not in cells:
        cells.append(int(chosen or 0))

    def name(cell: int) -> str:
        truth, answer = divmod(cell, size)
        verdict = ", labelled correctly" if truth == answer else f" taken for {classes[answer]}"
        return f"{classes[truth]}{verdict} ({counts[cell]:,})"

    cell = st.selectbox(
        "Click a cell, or choose one",
        cells,
        format_func=name,
        **choice(desk, "classify-cell", cells[0], cells),
    )
    truth, answer = divmod(cell, size)
    rows, corpus = score.rows_in(truth, answer), score.task.analysis.corpus
    if not len(rows):
        safe.caption(f"No {quoted(classes[truth])} document got this answer.")
    for row in rows[:_DOCUMENTS_SHOWN].tolist():
        with st.container(gap="xxsmall", key=desk.key(f"mistake-{row}")):
            safe.caption(corpus.ids[row][:80])
            safe.passage(corpus.texts[row])
    if len(rows) > _DOCUMENTS_SHOWN:
        st.caption(
            f"The first {_DOCUMENTS_SHOWN} of {counted(len(rows), 'document')}. The Download menu "
            "has every prediction."
        )


def _by_label(score: Score) -> None:
    columns = by_label(score)
    table("Scores by label", columns, column_config=dict.fromkeys(list(columns)[2:], PERCENT))
    st.caption(
        "Recall is the share of a label's documents that were found. Precision is how often that "
        "answer was right. F1 balances the two."
    )
