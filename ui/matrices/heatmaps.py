"""The heatmaps of a slice, with document frequency and IDF beside them."""

import html
from collections.abc import Sequence
from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.figures.heatmap import Grid, short
from core.figures.matrices import matrix_heatmap
from core.matrices.analysis import Analysis
from core.matrices.arithmetic import formula_of, idf_formula, number
from core.matrices.overview import MEANINGS
from core.matrices.slices import Slice
from core.matrices.weights import Weighting

from ..state.desk import Desk
from ..widgets.charts import Point, chart, label_size
from .cell import chosen_cell, open_cell

_ROW_WIDTH, _GAP = 1000, 10
_NARROWEST_CELL_EMS = 3


def heatmaps(desk: Desk, analysis: Analysis, shown: Slice, kinds: list[Weighting]) -> None:
    grids = grids_for(shown, len(kinds))
    widths = [grid.width for grid in grids]
    spare = max(1, _ROW_WIDTH - sum(widths) - _GAP * len(kinds))
    *columns, beside = row_of_panels(desk, [*widths, 100 + spare])
    for kind, grid, column in zip(kinds, grids, columns, strict=True):
        meaning = MEANINGS[kind] if shown.of_groups else formula_of(kind, analysis.formula)
        with column:
            panel(desk, shown, kind, grid, kind.label, meaning)
    if Weighting.TFIDF in kinds or len(kinds) == 1:
        with beside, st.container(gap=None, width=260 if spare > 200 else "stretch"):
            _title("IDF", idf_formula(analysis.formula).replace(" ", "\u200a"))
            st.html(_frequencies(analysis, shown, grids[0], chosen_cell(desk, shown)[1]))


def row_of_panels(desk: Desk, widths: list[int]) -> Sequence[DeltaGenerator]:
    return st.container(key=desk.key("panels")).columns(widths, gap="xsmall")


def grids_for(shown: Slice, panels: int) -> list[Grid]:
    """Each has the terms at its side, unless that would squeeze the cells: then only the first."""
    width = min(_ROW_WIDTH // panels - _GAP, 260 + 110 * len(shown.ids))
    grid = Grid(tuple(shown.terms), tuple(shown.ids), width, label_size())
    if panels == 1 or grid.cell_width >= _NARROWEST_CELL_EMS * grid.font:
        return [grid] * panels
    bare = replace(grid, width=width - grid.row_label_width // panels, outside=True)
    first = replace(bare, width=bare.width + grid.row_label_width - bare.left, outside=False)
    return [first, *[bare] * (panels - 1)]


def panel(desk: Desk, shown: Slice, kind: Weighting, grid: Grid, title: str, formula: str) -> None:
    def clicked(point: Point) -> None:
        open_cell(desk, shown, point["x"], point["y"])

    inputs = grid, shown.values[kind].tobytes()
    figure = desk.remember(f"heatmap-{title}", inputs, lambda: matrix_heatmap(shown, kind, grid))
    document, term = chosen_cell(desk, shown)
    with st.container(gap=None):
        _title(title, formula)
        chart(figure, desk.key(f"heat-{title}"), f"{title} heatmap", clicked, mark=(term, document))


def tables(shown: Slice, kinds: list[Weighting]) -> None:
    # Columns are named by position, because two documents may share an id.
    labels = {str(at): st.column_config.NumberColumn(id) for at, id in enumerate(shown.ids)}
    for kind in kinds:
        st.subheader(kind.label, anchor=False)
        columns = dict(zip(labels, shown.values[kind], strict=True))
        st.dataframe(
            {"term": shown.terms} | columns, column_config=labels, height="content", alt=kind.label
        )


def _title(title: str, formula: str) -> None:
    st.html(f'<div class="panel-title"><b>{title}</b><span>{html.escape(formula)}</span></div>')


def _frequencies(analysis: Analysis, shown: Slice, grid: Grid, chosen: int) -> str:
    rows = "".join(
        f'<div class="{"chosen" * (at == chosen)}" style="height:{grid.cell_height}px">'
        f'<span class="term">{html.escape(term)}</span>'
        f"<span>{analysis.counts.document_frequency[column]:,}</span>"
        f'<span title="{number(analysis.idf[column])}">{short(analysis.idf[column])}</span></div>'
        for at, (term, column) in enumerate(zip(shown.terms, shown.columns, strict=True))
    )
    return (
        f'<div class="beside" style="font-size:{grid.font}px">'
        f'<div class="head" style="height:{grid.top}px"><span class="term"></span>'
        f'<span title="document frequency">df</span><span>IDF</span></div>{rows}</div>'
    )
