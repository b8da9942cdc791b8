"""The top of the page: which reports are read, and which findings are counted."""

from dataclasses import replace
from functools import partial

import streamlit as st

from core.corpus.samples import REPORTS_SAMPLE

from ..documents.choices import reading_choices
from ..state.controls import button, mirror
from ..state.desk import Desk
from ..widgets import safe
from ..widgets.paste import privacy_notice
from ..widgets.upload import upload_account, upload_box
from .survey import FINDING, change_audit, survey_of

_CHOICE = "choice of findings"


def source_row(desk: Desk) -> None:
    with st.container(key="findings-source", horizontal=True, vertical_alignment="center"):
        upload_box(desk, "findings", small=True)
        with st.container(gap="xxsmall"):
            if desk.corpus.sample:
                st.caption("This is a sample. Upload your own reports as Excel, CSV, Word or PDF.")
            upload_account(desk)
            if not desk.uploads:
                privacy_notice(desk)
        _last_file_choices(desk)
        if desk.corpus.sample not in (None, REPORTS_SAMPLE):
            open_reports = partial(desk.open_sample, REPORTS_SAMPLE)
            button("Try the synthetic reports", open_reports, desk.key("findings-sample"))


def _last_file_choices(desk: Desk) -> None:
    """So that a wrong guess at the text column is mended without leaving the page."""
    if files := [file for file in desk.uploads.files if file.content] if desk.uploads else []:
        with st.popover("Change how it is read"):
            safe.caption(files[-1].name)
            reading_choices(desk, files[-1])


def finding_list(desk: Desk) -> None:
    survey = survey_of(desk)
    st.multiselect(
        "Findings to count: pick more, or type your own words",
        sorted(survey.audit.findings, key=str.casefold),
        accept_new_options=True,
        placeholder="pneumothorax, or any words",
        **mirror(desk.key("findings"), survey.names, partial(choose, desk, survey.names)),
    )
    if not survey.names:
        if survey.audit.chosen is None:
            st.info("No built-in finding is mentioned here. Type any word above to count it.")
        commonest_button(desk)


def commonest_button(desk: Desk) -> None:
    if desk.is_own and desk.workspace.audit.chosen is not None:
        reset = partial(change_audit, desk, _CHOICE, lambda audit: replace(audit, chosen=None))
        button("Count the commonest findings", reset, desk.key("commonest"))


def choose(desk: Desk, shown: list[str], typed: list[str]) -> None:
    """A name that is new to the list is also the one that opens."""
    change_audit(desk, _CHOICE, lambda audit: audit.choosing(typed))
    if new := [name for name in desk.workspace.audit.chosen or () if name not in shown]:
        desk.view[FINDING] = new[-1]
