"""The audit as one workbook, and the methods paragraph that it holds."""

import streamlit as st

from core.errors import UserError
from core.export.files import Export
from core.export.findings import audit_workbook, filled_cells
from core.findings.methods import methods

from ..state.desk import Desk
from ..widgets import safe
from ..widgets.downloads import download_button, offer
from .survey import survey_of


def offer_workbook(desk: Desk) -> None:
    if export := _workbook(desk):
        offer(lambda: [export])


def workbook_view(desk: Desk) -> None:
    if not (export := _workbook(desk)):
        raise UserError(
            f"The workbook would have more than the limit of {desk.limits.audit_cells:,} cells. "
            "Count fewer findings, or use the findings command on your own computer."
        )
    with st.container(horizontal=True, vertical_alignment="center"):
        options = {"type": "primary", "icon": ":material/download:", "key": desk.key("workbook")}
        download_button("Download the workbook", export, **options)
        st.caption(
            "A row for each report, with its own columns and each finding's status and sentence; "
            "the totals; the definitions; and these methods. Guard it as you would the reports."
        )
    with st.container(key=desk.key("finding-methods"), gap="xsmall"):
        st.markdown("**Methods**")
        safe.passage(methods(survey_of(desk), desk.workspace.account), around=100_000)
    st.caption("To go on another day, save the workspace under **Share**, and upload it here.")


def _workbook(desk: Desk) -> Export | None:
    survey = survey_of(desk)
    fits = filled_cells(survey) <= desk.limits.audit_cells
    return audit_workbook(survey, desk.workspace.account) if fits else None
