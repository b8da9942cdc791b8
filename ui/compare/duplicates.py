"""Documents that nearly repeat an earlier one, side by side with their differences marked."""

import numpy as np
import streamlit as st

from core.arrays import Ints
from core.compare.near_duplicates import NearDuplicates, near_duplicates
from core.export.spreadsheets import Columns, table_export
from core.matrices.analysis import Analysis
from core.messages import counted

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.documents import document
from ..widgets.downloads import offer
from ..widgets.paging import pick_page
from ..widgets.progress import worked_out
from ..widgets.verdicts import verdict

_PERCENT = Choice("duplicates-overlap", 80)
_HIDE_EQUAL = Choice("duplicates-hide", False)
_PER_PAGE = 5
_MARKED = "Closest first, with the terms that differ marked: one word can reverse a report."
_SAMPLED = "With this many documents only likely pairs are measured, so some can be missed."


def duplicates_view(desk: Desk) -> None:
    analysis = desk.analysis()
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        percent = st.select_slider(
            "Share of terms in common, at least",
            [50, 60, 70, 80, 90, 100],
            format_func=lambda value: f"{value}%",
            width=280,
            help="The terms that both documents have, out of the terms that either has.",
            **choice(desk, _PERCENT),
        )
        hide = st.toggle("Hide pairs with the same terms", **choice(desk, _HIDE_EQUAL))

    limits = desk.limits
    found = worked_out(
        desk,
        "near-duplicates",
        (analysis.counts, percent),
        f"Comparing {counted(len(analysis.corpus), 'document')}",
        lambda progress: near_duplicates(analysis, percent / 100, progress, limits),
    )
    same = found.same_terms
    total = f"{len(found.rows):,} of {counted(len(analysis.corpus), 'document')}"
    told = f"Nearly the same as an earlier one: <b>{total}</b>, {same:,} with equal terms."
    if not len(found.rows):
        told = f"No two documents were found to have {percent}% of their terms in common."
        told += " Try a lower share." if percent > 50 else ""
    verdict(told)
    shown = np.arange(same if hide else 0, len(found.rows))
    with st.container(horizontal=True, vertical_alignment="center"):
        notes = [_MARKED] if len(shown) else []
        if not found.exhaustive:
            notes.append(_SAMPLED)
        if notes:
            st.caption(" ".join(notes))
        page = pick_page(
            desk, "duplicates-page", (desk.settings, percent, hide), len(shown), _PER_PAGE
        )
    for at in shown[page.start : page.stop]:
        _pair(analysis, found, int(found.originals[at]), int(found.rows[at]), found.overlaps[at])
    if len(shown):
        offer(lambda: [table_export("near-duplicates.csv", lambda: _table(analysis, found, shown))])


def _pair(
    analysis: Analysis, found: NearDuplicates, first: int, second: int, overlap: float
) -> None:
    texts = analysis.corpus.texts
    note = f"{min(overlap, 0.99):.0%} of terms in common"
    if overlap == 1:
        note = "the same text" if texts[first] == texts[second] else "the same terms, not text"
    only_first, only_second = found.differing_terms(first, second)
    left, right = st.container(border=True).columns(2)
    with left:
        document(analysis, first, only_first)
    with right:
        document(analysis, second, only_second, note)


def _table(analysis: Analysis, found: NearDuplicates, shown: Ints) -> Columns:
    ids = analysis.corpus.ids
    return {
        "document": [ids[row] for row in found.rows[shown]],
        "repeats": [ids[row] for row in found.originals[shown]],
        "overlap": found.overlaps[shown].tolist(),
    }
