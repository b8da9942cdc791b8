"""The confusion matrix, and the documents behind any of its cells."""

import streamlit as st

from core.classify.mistakes import by_label, cells_to_read, predictions
from core.classify.scores import Score
from core.export.files import file_stem
from core.export.spreadsheets import table_export
from core.figures.classification import MOST_CLASSES_DRAWN, confusion_chart
from core.messages import counted, quoted

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.charts import Point, chart, label_size
from ..widgets.downloads import offer
from ..widgets.paging import pick_page
from ..widgets.tables import table
from .results import current_task, pick_method, scores_of, titled
from .scores import PERCENT, score_cautions

_CELL = Choice("classify-cell", (0, 0), about_documents=True)
"""A true class and an answer."""
_PER_PAGE = 4


def mistakes_view(desk: Desk) -> None:
    def clicked(point: Point) -> None:
        desk.view[_CELL] = round(point["y"]), round(point["x"])

    task = current_task(desk)
    desk.view.tie(_CELL, tuple(task.classes))
    matrix, documents = st.columns(2, gap="medium")
    with matrix:
        [score] = scores_of(desk, [pick_method(desk)])
    with documents:
        cell = _pick_cell(desk, score)
        _documents(desk, score, cell)
    with matrix:
        figure, alt = confusion_chart(score, label_size()), titled(task, "Confusion matrix")
        drawn = cell if max(cell) < MOST_CLASSES_DRAWN else None
        chart(figure, desk.key("classify-confusion"), alt, clicked, mark=drawn)
        if len(task.classes) > MOST_CLASSES_DRAWN:
            st.caption(
                f"**A slice:** the {MOST_CLASSES_DRAWN} commonest of {len(task.classes)} labels. "
                "The table and the list of cells have them all."
            )
        score_cautions(score)
    _by_label(desk, score)
    name = f"{file_stem(titled(task, 'Predictions'))}.csv"
    offer(lambda: [table_export(name, lambda: predictions(score))])


def _pick_cell(desk: Desk, score: Score) -> tuple[int, int]:
    classes, confusion = score.task.classes, score.confusion
    cells = cells_to_read(confusion)
    if desk.view[_CELL] not in cells:  # an empty one, chosen in the chart
        cells.append(desk.view[_CELL])

    def name(cell: tuple[int, int]) -> str:
        truth, answer = cell
        outcome = ", labelled correctly" if truth == answer else f" taken for {classes[answer]}"
        return f"{classes[truth]}{outcome} ({confusion[cell]:,})"

    mirrored = choice(desk, _CELL, cells, usual=cells[0])
    truth, answer = st.selectbox("Click a cell, or choose one", cells, format_func=name, **mirrored)
    return truth, answer


def _documents(desk: Desk, score: Score, cell: tuple[int, int]) -> None:
    rows, analysis = score.rows_in(*cell), score.task.analysis
    with st.container(horizontal=True, vertical_alignment="center"):
        page = pick_page(desk, "mistakes-page", (score.method, cell), len(rows), _PER_PAGE)
        if not len(rows):
            safe.caption(f"No {quoted(score.task.classes[cell[0]])} document got this answer.")
        elif len(page) < len(rows):
            st.caption(f"{page.start + 1:,} to {page.stop:,} of {counted(len(rows), 'document')}.")
    shown = rows[page.start : page.stop].tolist()
    for row, text in zip(shown, analysis.tokens.text.passages(shown), strict=True):
        with st.container(gap="xxsmall", key=desk.key(f"mistake-{row}")):
            safe.caption(analysis.corpus.ids[row][:80])
            safe.passage(text)


def _by_label(desk: Desk, score: Score) -> None:
    columns = desk.remember("classify-by-label", score, lambda: by_label(score))
    table(
        titled(score.task, "Scores by label"),
        columns,
        column_config=dict.fromkeys(list(columns)[2:], PERCENT),
    )
    st.caption(
        "Recall is the share of a label's documents that were found. Precision is how often that "
        "answer was right. F1 balances the two."
    )
