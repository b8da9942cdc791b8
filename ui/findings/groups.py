"""A finding's prevalence by a column, and the finding as a label for other pages."""

from dataclasses import replace

import streamlit as st

from core.figures.findings import prevalence_chart
from core.findings.groups import Prevalence, group, prevalence_by, usual_column
from core.findings.labelling import is_labelled_by, labelled_by
from core.findings.proportions import percent
from core.findings.tally import Tally

from ..classify.results import LABEL as PREDICTED
from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..terms.distinctive import LABEL
from ..widgets.charts import chart, label_size
from ..widgets.concordance_link import TERMS_QUESTION
from ..widgets.tables import table
from .survey import pick_finding, survey_of

COLUMN = Choice("findings-column", "")


def groups_view(desk: Desk) -> None:
    corpus = desk.corpus
    with st.container(horizontal=True):
        tally = pick_finding(desk, survey_of(desk))
        if columns := list(corpus.columns):
            usual = desk.remember("findings-usual-column", corpus, lambda: usual_column(corpus))
            mirrored = choice(desk, COLUMN, columns, usual=usual)
            column = st.selectbox("By column", columns, width=240, **mirrored)
    _as_label(desk, tally)
    with st.container():
        if not columns:
            st.info("Upload a table with another column, such as age, site or date, to compare by.")
        else:
            groups = desk.remember(
                "findings-groups", (corpus, column), lambda: group(corpus.columns[column])
            )
            _compared(desk, prevalence_by(tally, groups))
            if groups.overlap:
                st.caption("This column lists several labels, and a report counts under each.")


def _compared(desk: Desk, rows: list[Prevalence]) -> None:
    if not rows:
        st.info("No report has the chosen sections. Choose others, or none.")
        return
    estimates = [estimate for row in rows if (estimate := row.present.estimate)]
    drawn, listed = st.columns(2, gap="medium")
    with drawn:
        figure = prevalence_chart(rows, label_size())
        chart(figure, desk.key("prevalence"), "Prevalence by group, with 95% intervals")
    with listed:
        table(
            "Prevalence by group",
            {
                "group": [row.group for row in rows],
                "reports": [row.present.total for row in rows],
                "present": [row.present.count for row in rows],
                "%": [percent(each.value) for each in estimates],
                "95% interval": [each.interval for each in estimates],
                "uncertain": [row.uncertain for row in rows],
            },
            column_config={"group": st.column_config.TextColumn(width=140)},
            height="content",
            row_height=28,
        )
    st.caption("A line is a 95% interval. The fewer reports a group has, the longer its line.")


def _as_label(desk: Desk, tally: Tally) -> None:
    corpus = desk.corpus

    def add() -> None:
        if desk.corpus is corpus:  # else the documents have changed since this was drawn
            labelled = labelled_by(corpus, tally)
            uploads = desk.uploads and replace(desk.uploads, corpus=labelled)
            if corpus.columns and COLUMN not in desk.view:  # or it would be compared with itself
                desk.view[COLUMN] = usual_column(corpus)
            desk.edit("new label", corpus=labelled, uploads=uploads, account=desk.workspace.account)
            desk.view[TERMS_QUESTION], desk.view[LABEL] = "Distinctive terms", "present"
            desk.view.reset(PREDICTED)

    with st.container(horizontal=True, vertical_alignment="center"):
        if is_labelled_by(corpus, tally):
            st.caption("This finding is now the label of each report.", width="content")
            st.page_link("pages/terms.py", label="Its distinctive terms")
            st.page_link("pages/classify.py", label="Classify by it")
        else:
            button("Use the finding as the label", add, desk.key("as-label"))
            st.caption("Adds a column for Terms and Classify. Uncertain reports are left blank.")
