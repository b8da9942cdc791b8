"""Pin a result, change something, and see the difference."""

import streamlit as st

from core.figures.heatmap import Grid, heatmap
from core.matrices.analysis import Analysis
from core.matrices.difference import difference
from core.matrices.weights import Weighting
from core.messages import counted, listed

from ..state.desk import Desk
from ..widgets import safe
from ..widgets.charts import chart, label_size

_PINNED = "pinned"
_MOST_LISTED = 40


def pin_button(desk: Desk, analysis: Analysis) -> None:
    if _PINNED in desk.choices:
        st.button(
            "Unpin", icon=":material/keep_off:", on_click=desk.choices.pop, args=(_PINNED, None)
        )
    else:
        st.button(
            "Pin",
            icon=":material/keep:",
            help="Keep this result, then edit a document or a setting to see what changes.",
            on_click=desk.choices.update,
            args=({_PINNED: analysis},),
        )


def changes_since_pin(desk: Desk, analysis: Analysis, weighting: Weighting) -> None:
    pinned = desk.choices.get(_PINNED)
    if pinned is None:
        return
    inputs = pinned, analysis, weighting
    change = desk.remember("difference", inputs, lambda: difference(*inputs))
    with st.container(border=True):
        if not (change.changed_cells or change.gained or change.lost):
            st.markdown("**Pinned.** Edit a document or a setting, and what changes shows here.")
            return
        words, cells = st.columns([2, 3], gap="medium")
        with words:
            st.subheader("Since you pinned", anchor=False)
            for verb, terms in (("gained", change.gained), ("lost", change.lost)):
                st.markdown(f"**{counted(len(terms), 'term')} {verb}**")
                if terms:
                    st.text(listed(terms, _MOST_LISTED))
            is_slice = change.changed_cells > (change.values != 0).sum()
            safe.caption(
                f"{counted(change.changed_cells, weighting.label + ' cell')} changed"
                f"{'; the heatmap shows the largest changes' * int(is_slice)}. "
                "Documents are matched by id."
            )
        if change.terms:
            width = min(600, 220 + 80 * len(change.ids))
            grid = Grid(tuple(change.terms), tuple(change.ids), width, label_size())
            scale = f"{weighting.label} now, minus pinned"
            with cells, st.container(width=width):
                figure = heatmap(grid, change.values.T, scale, diverging=True)
                chart(figure, desk.key("difference"), "Changes since the pin")
