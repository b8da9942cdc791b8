"""Which documents and labels to classify, and what the reader should know about them."""

from dataclasses import replace

import streamlit as st

from core.classify.task import Task
from core.corpus.samples import REPORTS_SAMPLE, is_synthetic, load_sample
from core.findings.labelling import label_caution

from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..state.visitors import current_visitor
from ..widgets import safe
from .results import (
    ALL_DOCUMENTS,
    GROUP,
    LABEL,
    SHUFFLED,
    group_column,
    label_column,
    possible_groups,
)

_BORROWING = Choice("classify-borrowing", False, about_documents=True)


def labelled_desk(desk: Desk) -> Desk:
    """The visitor's desk or, if they ask for it, a second one with the built-in reports."""
    others = current_visitor().other_desks
    if not desk.view[_BORROWING]:
        others.pop(REPORTS_SAMPLE, None)
        return desk
    if REPORTS_SAMPLE not in others:
        others[REPORTS_SAMPLE] = Desk.holding(
            REPORTS_SAMPLE, load_sample(REPORTS_SAMPLE), desk.limits
        )
    reports = others[REPORTS_SAMPLE]
    reports.workspace = replace(reports.workspace, settings=replace(desk.settings, sections=()))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"Showing **{len(reports.corpus):,} built-in reports**. Your documents are unchanged."
        )
        button("Back to my documents", lambda: desk.view.reset(_BORROWING), "classify-back")
    return reports


def offer_reports(desk: Desk) -> None:
    def borrow() -> None:
        desk.view[_BORROWING] = True

    button("Try it on the built-in reports", borrow, "classify-borrow", type="primary")
    st.caption(
        "Your documents stay as they are. The reports are synthetic and model-written, and scores "
        "on synthetic text flatter."
    )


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
                **choice(desk, LABEL, columns, usual=desk.corpus.label_column),
            )
            if groups := possible_groups(desk):
                st.selectbox(
                    "Group column",
                    groups,
                    index=None,
                    placeholder="None",
                    width=150,
                    help="A patient number, say. Documents that share a value stay in one fold, "
                    "so that the model cannot score by recognising the patient.",
                    **choice(desk, GROUP, [None, *groups], usual=group_column(desk)),
                )
            st.toggle(
                "Shuffle the labels",
                help="A check on the method: with labels dealt at random, there is nothing to "
                "learn, and the score should fall to the baseline or below.",
                **choice(desk, SHUFFLED),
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
    def use_all() -> None:
        desk.view[ALL_DOCUMENTS] = True

    notices = [desk.text().notice, label_caution(task.label_column), *task.notices]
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
        button(f"Use all {task.usable:,}", use_all, desk.key("classify-all"))
