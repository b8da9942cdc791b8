"""One report with a finding's mentions marked, and the buttons that record the user's reading."""

import html
from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from core.findings.audit import Answer
from core.findings.quotes import Mention
from core.findings.survey import Survey

from ..state.controls import button
from ..state.desk import Desk
from ..widgets import safe
from .survey import change_audit

_LONGEST_REPORT = 20_000


def report(survey: Survey, row: int, mentions: Sequence[Mention]) -> None:
    text = survey.corpus.texts[row]
    safe.passage(text, [mention.place for mention in mentions], around=_LONGEST_REPORT)


def marked_sentence(survey: Survey, mention: Mention, around: int | None = None) -> str:
    """HTML."""
    (start, end), (first, last) = mention.sentence_place, mention.place
    text = survey.corpus.texts[mention.row][start:end]
    return safe.highlighted(text, [(first - start, last - start)], around)


def sentence(survey: Survey, mention: Mention) -> str:
    """HTML: the mention's sentence, and what was made of it."""
    marked = marked_sentence(survey, mention)
    why = "nothing in the sentence denies or hedges it"
    if mention.cue:
        why = f'because of <span class="trigger">{html.escape(mention.cue)}</span>'
    elif mention.status != "present":
        why = "because of where it stands"
    return f'<p class="mention">{marked}<small><b>{mention.status}</b>: {why}</small></p>'


def judge(desk: Desk, survey: Survey, name: str, row: int, status: Answer | None) -> None:
    change_audit(desk, "reading", lambda audit: survey.register.judge(audit, name, row, status))


def answer_buttons(
    desk: Desk, key: str, row: int, record: Callable[[Answer], None], chosen: str | None = None
) -> None:
    """Each row has its own buttons, so that a double click cannot answer for the next report."""
    for status in get_args(Answer):
        button(
            status.capitalize(),
            partial(record, status),
            desk.key(f"{key}-{row}-{status}"),
            type="primary" if status == chosen else "secondary",
        )
