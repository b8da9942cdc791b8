"""How often the rules are right: by reading a random sample, or against a column."""

from functools import partial

import streamlit as st

from core.findings.accuracy import Agreement, codes_in, likely_yes
from core.findings.audit import Reference
from core.findings.labelling import label_caution
from core.findings.quotes import mentions_in
from core.findings.survey import Survey
from core.findings.tally import STATUS_NAMES, Tally
from core.messages import counted

from ..state.controls import choice, mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.documents import name_line
from ..widgets.paging import pick_page
from .reading import answer_buttons, judge, report
from .survey import change_audit, pick_finding, survey_of

_SAMPLE, _COLUMN = "My reading of a random sample", "A column"
STANDARD = Choice("findings-standard", _SAMPLE)
MISTAKES = Choice("findings-mistakes", "Missed")
_MOST_CODES, _PER_PAGE, _ENOUGH_READ = 500, 4, 60


def accuracy_view(desk: Desk) -> None:
    survey = survey_of(desk)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        tally = pick_finding(desk, survey)
        standard = st.pills(
            "Check the rules against", [_SAMPLE, _COLUMN], required=True, **choice(desk, STANDARD)
        )
    with st.container():
        (_against_column if standard == _COLUMN else _review)(desk, survey, tally)


def _review(desk: Desk, survey: Survey, tally: Tally) -> None:
    name = tally.finding.name
    review = survey.review(name)
    reading, figures = st.columns([5, 4], gap="medium")
    with reading, st.container(key=desk.key("finding-review"), gap="xsmall"):
        if (row := review.next_row) is None:
            st.success("You have read every report.")
        else:
            st.markdown(f"What does this report say of **{safe.literal(name)}**?")
            with st.container(horizontal=True, gap="xsmall"):
                answer_buttons(desk, "review", row, partial(judge, desk, survey, name, row))
            name_line(survey.corpus, row, "If it is not mentioned, choose Absent.")
            report(survey, row, mentions_in(survey.finder, tally, row))
    with figures:
        called, others = review.called, review.others
        read = called.read
        _figures(
            str(review.sensitivity or "Not known yet"),
            read.describe() if read.total else "Not known yet",
        )
        told = (
            f"You have read {read.total:,} of the {counted(called.size, 'report')} that the rules "
            f"call present, and {others.read.total:,} of the {others.size:,} others. Reports "
            "are drawn at random from both groups, and the rules' answer is hidden. Sensitivity "
            "allows for the groups' sizes. Your answers also correct the counts."
        )
        if review.reviewed < _ENOUGH_READ and row is not None:
            told += f" About {_ENOUGH_READ} reports make a fair start"
            told += "; stop when the intervals are narrow enough."
        st.caption(told)


def _against_column(desk: Desk, survey: Survey, tally: Tally) -> None:
    name, corpus = tally.finding.name, survey.corpus
    columns = [column for column in corpus.columns if not label_caution(column)]
    if not columns:
        st.info("Upload a table with a column that says which reports truly have the finding.")
        return
    reference = survey.audit.reference(name)
    column = reference.column if reference and reference.column in columns else None

    def refer(to: str | None, yes: list[str] | None = None) -> None:
        new = None
        if to is not None:
            guess = likely_yes(codes_in(corpus.columns[to]), name)
            new = Reference(name, to, guess if yes is None else tuple(yes))
        change_audit(desk, "choice of column", lambda audit: audit.referring(name, new))

    with st.container(horizontal=True):
        mirrored = mirror(desk.key("reference"), column, refer, columns)
        st.selectbox("Column with the truth", columns, index=None, width=240, **mirrored)
        if reference and column:
            codes = desk.remember(
                "codes", (corpus, column), lambda: codes_in(corpus.columns[column])
            )
            st.multiselect(
                "Values that mean present",
                list(dict.fromkeys([*reference.yes, *codes[:_MOST_CODES]])),
                placeholder="Choose at least one",
                **mirror(desk.key("reference-yes"), list(reference.yes), partial(refer, column)),
            )
    if found := desk.remember("agreement", (survey, name), lambda: survey.agreement(name)):
        figures, mistakes = st.columns([4, 5], gap="medium")
        with mistakes:
            _mistakes(desk, survey, tally, found)
        with figures:
            _figures(found.sensitivity.describe(), found.predictive_value.describe())
            blank = f" {found.blank:,} more are blank there, and left out." * bool(found.blank)
            st.caption(f"{counted(found.compared, 'report')} compared with the column.{blank}")


def _figures(sensitivity: str, predictive_value: str) -> None:
    st.html(
        '<dl class="accuracy" aria-live="polite">'
        f"<dt>Sensitivity: of the reports that have it, how many the rules find</dt>"
        f"<dd>{sensitivity}</dd>"
        f"<dt>Positive predictive value: of those that they find, how many have it</dt>"
        f"<dd>{predictive_value}</dd></dl>"
    )
    st.caption("Both measure the rules without your corrections. Uncertain counts as not present.")


def _mistakes(desk: Desk, survey: Survey, tally: Tally, found: Agreement) -> None:
    lists = {"Missed": found.missed, "False alarms": found.false_alarms}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        kind = st.pills(
            "Where they differ",
            list(lists),
            format_func=lambda each: f"{each} ({len(lists[each]):,})",
            required=True,
            **choice(desk, MISTAKES),
        )
        rows = lists[kind or MISTAKES.default]
        page = pick_page(desk, "findings-mistake", (tally.finding.name, kind), len(rows), _PER_PAGE)
    for row in rows[page.start : page.stop].tolist():
        with st.container(gap="xxsmall"):
            name_line(survey.corpus, row, f"The rules say: {STATUS_NAMES[tally.by_rules[row]]}.")
            report(survey, row, mentions_in(survey.finder, tally, row))
