"""The answer for each finding, as a sentence."""

import html
from functools import partial

import streamlit as st

from core.findings.survey import Survey
from core.findings.tally import Tally
from core.text.assertions import Status

from ..state.controls import button
from ..state.desk import Desk
from ..widgets import safe
from .finding_list import commonest_button
from .reports import reports_view
from .survey import FINDING, QUESTION, survey_of

_FEW_REPORTS = 30


def _answers(desk: Desk, survey: Survey) -> None:
    def open_reports(name: str) -> None:
        desk.view[FINDING], desk.view[QUESTION] = name, "Which reports"

    with st.container(key=desk.key("finding-counts"), gap=None):
        for place, (name, tally) in enumerate(survey.tallies.items()):
            with st.container(horizontal=True, vertical_alignment="center"):
                key, opened = desk.key(f"open-finding-{place}"), partial(open_reports, name)
                button(safe.literal(name), opened, key, type="tertiary", width=190)
                st.html(f'<div class="prevalence">{answer(tally)}{_bar(tally)}</div>')


def counts_view(desk: Desk) -> None:
    survey = survey_of(desk)
    _answers(desk, survey)
    notes = [
        "Choose a name to see its reports.",
        survey.finder.scope,
        "Of the settings, only the sections matter here.",
        "A report counts once, and a patient with several reports counts several times.",
        "These are rules, which can err: check them before you quote a figure.",
    ]
    if survey.finder.included.sum() < _FEW_REPORTS:
        notes.insert(1, "With so few reports, the intervals are wide.")
    safe.caption(" ".join(notes))
    commonest_button(desk)


def counts_with_reports(desk: Desk) -> None:
    """For a lesson, which has room for only one view."""
    _answers(desk, survey_of(desk))
    reports_view(desk)


def answer(tally: Tally) -> str:
    """HTML: how many have it, with the uncertain ones beside them."""
    share = tally.share()
    counts, bracket, interval = html.escape(share.describe()).partition(" (")
    beside = [f"{tally.share(Status.UNCERTAIN).count:,} uncertain"]
    if tally.corrected:
        beside.append(f"{len(tally.corrected):,} corrected by you")
    return (
        f'<span><b>{counts}</b>{bracket}{interval} <span class="beside-it">'
        f"{', '.join(beside)}</span></span>"
    )


def _bar(tally: Tally) -> str:
    """Out of all the reports, so that the bars of different findings can be compared."""
    parts = (
        f'<i class="{status.label}" style="flex-grow: {tally.share(status).count}"></i>'
        for status in reversed(Status)
    )
    return f'<span class="statuses" aria-hidden="true">{"".join(parts)}</span>'
