"""A desk's findings as they stand, the one that is open, and changing the audit."""

from collections.abc import Callable

import streamlit as st

from core.errors import UserError
from core.findings.audit import Audit
from core.findings.definitions import built_in
from core.findings.finder import Finder
from core.findings.judging import Register
from core.findings.survey import Survey
from core.findings.tally import Tally
from core.job_queue import Progress, turn
from core.recipes.recipe import english_only

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.progress import worked_out

QUESTION = Choice("findings-view", "How many", linked=True)
FINDING = Choice("finding", "")
"""The finding that the views of a single one show."""


def survey_of(desk: Desk) -> Survey:
    if not (recipe := desk.settings.recipe).english:
        raise UserError(english_only("Counting findings", recipe))
    corpus, sections, audit = desk.corpus, desk.settings.sections, desk.workspace.audit

    def search(progress: Progress) -> Finder:
        findings, names = audit.findings, built_in() if audit.chosen is None else audit.chosen
        with turn(progress):
            finder = Finder(corpus, sections)
            finder.tally_all([findings[name] for name in names if name in findings], progress)
        return finder

    finder = worked_out(desk, "finder", (corpus, sections), "Reading the reports", search)
    register = desk.remember("register", corpus, lambda: Register(corpus))
    return desk.remember("survey", (finder, audit), lambda: Survey(finder, register, audit))


def change_audit(desk: Desk, action: str, change: Callable[[Audit], Audit]) -> None:
    if (changed := change(desk.workspace.audit)) != desk.workspace.audit:
        desk.edit(action, audit=changed)


def pick_finding(desk: Desk, survey: Survey) -> Tally:
    mirrored = choice(desk, FINDING, survey.names, usual=survey.names[0])
    return survey.tallies[st.selectbox("Finding", survey.names, width=240, **mirrored)]
