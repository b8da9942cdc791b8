"""Which documents and labels to classify, and what the reader should know about them."""

from dataclasses import replace
from functools import cache

import streamlit as st

from core.classify.task import Task
from core.corpus.samples import is_synthetic, load_sample
from core.limits import current_limits
from core.matrices.analysis import Analysis

from ..state.desk import Desk
from ..state.legacy import choice
from ..widgets import safe
from .results import group_columns, label_column, requests


@cache
def _usual_reports() -> Desk:
    return Desk.holding("reports", load_sample("reports"), current_limits())


class _ReportsDesk(Desk):
    """Under the default settings, which hold no visitor's words, all share one analysis."""

    def analysis(self) -> Analysis:
        usual = _usual_reports()
        if replace(self.settings, training=usual.settings.training) == usual.settings:
            return usual.analysis()
        return super().analysis()


def labelled_desk(desk: Desk) -> Desk:
    """The visitor's desk or, if they ask for it, a second one with the built-in reports."""
    if not _borrowing(desk):
        return desk
    reports = desk.remember(
        "classify-reports",
        None,
        lambda: _ReportsDesk.holding("reports", load_sample("reports"), desk.limits),
    )
    reports.workspace = replace(reports.workspace, settings=replace(desk.settings, sections=()))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"Showing **{len(reports.corpus):,} built-in reports**. Your documents are unchanged."
        )
        st.button("Back to my documents", on_click=_borrowing(desk).clear)
    return reports


def offer_reports(desk: Desk) -> None:
    st.button(
        "Try it on the built-in reports",
        type="primary",
        on_click=_borrowing(desk).add,
        args=("reports",),
    )
    st.caption(
        "Your documents stay as they are. The reports are synthetic and model-written, and scores "
        "on synthetic text flatter."
    )


def _borrowing(desk: Desk) -> set[str]:
    """Kept with the desk's results, so that new documents end the loan."""
    return desk.remember("classify-borrowing", None, set[str])


def choose_labels(desk: Desk) -> bool:
    """Whether there are labels to learn."""
    if columns := list(desk.corpus.columns):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.selectbox(
                "Label to predict",
                columns,
                index=0 if desk.corpus.label_column else None,
                placeholder="Choose a column",
                width=190,
                **choice(desk, "classify-label", desk.corpus.label_column, columns),
            )
            if groups := group_columns(desk):
                st.selectbox(
                    "Group column",
                    groups,
                    index=None,
                    placeholder="None",
                    width=150,
                    help="A patient number, say. Documents that share a value stay in one fold, "
                    "so that the model cannot score by recognising the patient.",
                    **choice(desk, "classify-group", None, groups),
                )
            st.toggle(
                "Shuffle the labels",
                help="A check on the method: with labels dealt at random, there is nothing to "
                "learn, and the score should fall to the baseline or below.",
                **choice(desk, "classify-shuffle", False),
            )
    if label_column(desk):
        return True
    st.info(
        "A classifier learns from documents that already have labels, such as normal and abnormal. "
        + (
            "Choose the column that holds them."
            if columns
            else "Yours have none. To use your own, upload a table with a text column and a label "
            "column on the Documents page."
        )
    )
    return False


def task_notices(desk: Desk, task: Task) -> None:
    notices = [desk.text().notice, *task.notices]
    if is_synthetic(desk.corpus):
        notices.append("These documents are synthetic, and scores on synthetic text flatter.")
    if sentences := " ".join(filter(None, notices)):
        safe.caption(sentences)
    if len(task.rows) == task.usable:
        return
    sample = f"**A sample:** {len(task.rows):,} of the {task.usable:,} labelled documents."
    if desk.limits.shared:
        st.caption(f"{sample} To use all, run Text Lightbox on your own computer.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(f"{sample} All of them take longer, and usually score higher.", width="content")
        st.button(
            f"Use all {task.usable:,}",
            on_click=setattr,
            args=(requests(desk), "all_documents", True),
            key=desk.key("classify-all"),
        )
