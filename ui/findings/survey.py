"""A desk's findings as they stand, the one that is open, and changing the audit."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from core.errors import UserError
from core.findings.audit import Audit
from core.findings.finder import Finder
from core.findings.judging import Register
from core.findings.survey import Survey
from core.findings.tally import Tally
from core.job_queue import Progress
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
        finder, findings = Finder(corpus, sections), audit.findings
        names = [name for name in findings if audit.chosen is None or name in audit.chosen]
        for done, name in enumerate(names):
            progress(done / len(names), "")
            finder.tally(findings[name])
        return finder

    finder = worked_out(desk, "finder", (corpus, sections), "Reading the reports", search)
    register = desk.remember("register", corpus, lambda: Register(corpus))
    return desk.remember("survey", (finder, audit), lambda: Survey(finder, register, audit))


def change_audit(desk: Desk, survey: Survey, action: str, change: Callable[[Audit], Audit]) -> None:
    """The findings on show then stay, even if the change would make others the commonest."""
    audit = desk.workspace.audit
    if audit.chosen is None:
        audit = replace(audit, chosen=tuple(survey.names))
    if (changed := change(audit)) != audit:
        desk.edit(action, audit=changed)


def pick_finding(desk: Desk, survey: Survey) -> Tally:
    mirrored = choice(desk, FINDING, survey.names, usual=survey.names[0])
    return survey.tallies[st.selectbox("Finding", survey.names, width=240, **mirrored)]
