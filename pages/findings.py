import streamlit as st

from ui.findings.accuracy import accuracy_view
from ui.findings.counts import counts_view
from ui.findings.definition_editor import wording_view
from ui.findings.finding_list import finding_list, source_row
from ui.findings.groups import groups_view
from ui.findings.reports import reports_view
from ui.findings.survey import QUESTION, survey_of
from ui.findings.workbook import offer_workbook, workbook_view
from ui.shell import frame
from ui.widgets.questions import open_question

VIEWS = {
    "How many": counts_view,
    "Which reports": reports_view,
    "By group": groups_view,
    "Wording": wording_view,
    "Accuracy": accuracy_view,
    "Workbook": workbook_view,
}

desk = frame.enter()
st.title("How many reports have it?", anchor=False)
source_row(desk)
finding_list(desk)
if survey_of(desk).names:
    offer_workbook(desk)
    open_question(desk, QUESTION, VIEWS)(desk)
