"""Reports by findings. A cell opens its sentence and cue, and can be corrected."""

import html

import streamlit as st

from core.figures.findings import status_heatmap
from core.figures.heatmap import Grid
from core.findings.audit import Answer
from core.findings.quotes import mentions_in
from core.findings.survey import Survey
from core.findings.tally import STATUS_NAMES

from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.charts import Point, chart, label_size
from ..widgets.paging import pick_page
from ..widgets.pickers import distinct_names
from ..widgets.verdicts import verdict
from .reading import answer_buttons, judge, report, sentence
from .survey import pick_finding, survey_of

LISTED = Choice("findings-listed", "all", about_documents=True)
CELL = Choice[tuple[int, str] | None]("findings-cell", None, about_documents=True)
"""A report's row and a finding's name."""
_PER_PAGE, _MOST_COLUMNS, _MOST_SENTENCES = 12, 16, 4


def reports_view(desk: Desk) -> None:
    survey = survey_of(desk)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        tally = pick_finding(desk, survey)
        name, lists = tally.finding.name, tally.lists()
        many = len(lists["all"]) > _PER_PAGE and len(lists["present"])
        listed = st.pills(
            "Reports",
            list(lists),
            format_func=lambda kind: f"{kind.capitalize()} ({len(lists[kind]):,})",
            required=True,
            wrap=True,
            **choice(desk, LISTED, lists, usual="present" if many else "all"),
        )
        found = lists[listed or "all"]
        page = pick_page(desk, "findings-page", (name, listed), len(found), _PER_PAGE)
    rows = found[page.start : page.stop].tolist()
    desk.view.tie(CELL, (name, listed, page.start))
    cell = desk.view[CELL]
    if cell is None or cell[1] not in survey.names:
        cell = (rows[0], name) if rows else None
    grid, panel = st.columns([5, 4] if len(survey.names) > 2 else [3, 5], gap="medium")
    with grid:
        if rows:
            _heatmap(desk, survey, rows, name, cell)
        else:
            st.info("There is no such report.")
        if len(page) < len(found):
            st.caption(
                f"**A slice:** reports {page.start + 1:,} to {page.stop:,} of {len(found):,}."
            )
    if cell:
        with panel:
            _cell(desk, survey, *cell)


def _heatmap(
    desk: Desk, survey: Survey, rows: list[int], name: str, cell: tuple[int, str] | None
) -> None:
    names = survey.names
    if len(names) > _MOST_COLUMNS:
        names = list(dict.fromkeys([name, *names]))[:_MOST_COLUMNS]

    def select(point: Point) -> None:
        desk.view[CELL] = rows[point["y"]], names[point["x"]]

    ids = distinct_names([survey.corpus.ids[row] for row in rows], rows)
    grid = Grid(tuple(ids), tuple(names), width=340, font=label_size())
    is_shown = cell and cell[0] in rows and cell[1] in names
    chart(
        status_heatmap(grid, survey.statuses(rows, names)),
        desk.key("findings-heatmap"),
        "Heatmap of reports by findings",
        select,
        mark=(rows.index(cell[0]), names.index(cell[1])) if cell and is_shown else None,
    )
    if len(names) < len(survey.names):
        st.caption(f"**A slice:** {len(names)} of the {len(survey.names):,} findings.")


def _cell(desk: Desk, survey: Survey, row: int, name: str) -> None:
    tally = survey.tallies[name]
    mentions = mentions_in(survey.finder, tally, row)

    def record(status: Answer | None) -> None:
        desk.view[CELL] = row, name  # it stays open, though it may now leave the list
        judge(desk, survey, name, row, status)

    told = f"is <b>{STATUS_NAMES[tally.statuses[row]]}</b> in"
    if row in tally.corrected:
        told = f"is <b>{STATUS_NAMES[tally.statuses[row]]}</b>, as you corrected it, in"
    elif mentions and not tally.statuses[row]:
        told = "is mentioned, but <b>not counted</b>, in"
    title, report_id = html.escape(name), html.escape(survey.corpus.ids[row][:80])
    with st.container(key=desk.key("finding-cell"), gap="xsmall"):
        verdict(f"<b>{title}</b> {told} report {report_id}.")
        st.html(f"<div>{''.join(sentence(survey, m) for m in mentions[:_MOST_SENTENCES])}</div>")
        st.caption("Confirm or correct it. Your reading stays if the wording changes.")
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            judged = tally.judged.get(row)
            answer_buttons(desk, "correct", row, record, judged.label if judged else None)
            if judged:
                button("Take back", lambda: record(None), desk.key("take-back"), type="tertiary")
        report(survey, row, mentions)
