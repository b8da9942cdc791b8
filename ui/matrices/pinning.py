"""Pin a result, change something, and see the difference."""

from functools import partial

import streamlit as st

from core.corpus.documents import Corpus
from core.figures.heatmap import Grid, heatmap
from core.matrices.difference import Difference, Edits, difference, find_edits
from core.matrices.weights import Weighting
from core.messages import counted, listed
from core.pipeline import Pipeline
from core.settings import Settings

from ..state.controls import button
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.charts import chart, label_size

_PINNED = Choice[tuple[Corpus, Settings] | None]("pinned", None)
_MOST_LISTED = 40


def pin_button(desk: Desk) -> None:
    def pin() -> None:
        desk.analysis()  # refuses documents that have no result to pin
        desk.view[_PINNED] = desk.corpus, desk.settings

    if desk.view[_PINNED]:
        unpin = partial(desk.view.reset, _PINNED)
        button("Unpin", unpin, desk.key("unpin"), icon=":material/keep_off:")
    else:
        about = "Keep this result, then edit a document or a setting to see what changes."
        button("Pin", pin, desk.key("pin"), icon=":material/keep:", help=about)


def changes_since_pin(desk: Desk, kinds: list[Weighting]) -> None:
    if (pinned := desk.view[_PINNED]) is None:
        desk.cache.drop("pinned")
        desk.cache.drop("difference")
        return
    with st.container(border=True):
        found = None if pinned == (desk.corpus, desk.settings) else _compare(desk, pinned, kinds)
        if found and (found[0] or found[2].changed_cells or found[2].gained or found[2].lost):
            _show(desk, *found)
        else:
            st.markdown("**Pinned.** Edit a document or a setting, and what changes shows here.")


def _compare(
    desk: Desk, pinned: tuple[Corpus, Settings], kinds: list[Weighting]
) -> tuple[Edits, Weighting, Difference]:
    now = desk.analysis()
    before = desk.remember("pinned", pinned, Pipeline(*pinned, desk.limits).analysis)

    def compare() -> tuple[Edits, Weighting, Difference]:
        edits = find_edits(before.corpus, now.corpus)
        # Counts show an edit alone, while TF-IDF moves in every document.
        weighting = Weighting.COUNT if edits and Weighting.COUNT in kinds else kinds[-1]
        return edits, weighting, difference(before, now, weighting, edits)

    return desk.remember("difference", (before, now, *kinds), compare)


def _show(desk: Desk, edits: Edits, weighting: Weighting, change: Difference) -> None:
    words, cells = st.columns([2, 3], gap="medium")
    with words, st.container(gap="xsmall"):
        st.subheader("Since you pinned", anchor=False)
        for noun, verb, names in (
            ("document", "removed", edits.removed),
            ("document", "added", edits.added),
            ("document", "edited", edits.edited),
            ("term", "gained", change.gained),
            ("term", "lost", change.lost),
        ):
            if names:
                st.markdown(f"**{counted(len(names), noun)} {verb}**")
                st.text(listed(names, _MOST_LISTED))
        told = f"{counted(change.changed_cells, weighting.label + ' cell')} changed"
        told += "; the heatmap shows the largest changes." if change.is_slice else "."
        if edits:
            told += " TF-IDF can move in untouched documents too, since IDF comes from all."
        st.caption(told)
    if change.terms:
        width = min(600, 220 + 80 * len(change.ids))
        grid = Grid(tuple(change.terms), tuple(change.ids), width, label_size())
        scale = f"{weighting.label} now, minus pinned"
        with cells, st.container(width=width):
            figure = heatmap(grid, change.values.T, scale, diverging=True)
            chart(figure, desk.key("difference"), "Changes since the pin")
