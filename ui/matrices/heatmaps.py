"""The heatmaps of a slice, with document frequency and IDF beside them."""

import html

import streamlit as st

from core.figures.heatmap import Grid, short
from core.figures.matrices import matrix_heatmap
from core.matrices.analysis import Analysis
from core.matrices.arithmetic import formula_of, idf_formula, number
from core.matrices.slices import Slice
from core.matrices.weights import Weighting

from ..state.desk import Desk
from ..widgets.charts import Point, chart, label_size
from .cell import choose_cell, chosen_cell

_ROW_WIDTH = 1000


def heatmaps(desk: Desk, analysis: Analysis, shown: Slice, kinds: list[Weighting]) -> None:
    grid = grid_for(shown, len(kinds))
    spare = max(1, _ROW_WIDTH - (grid.width + 10) * len(kinds))
    *columns, beside = st.columns([grid.width] * len(kinds) + [100 + spare], gap="xsmall")
    for kind, column in zip(kinds, columns, strict=True):
        with column:
            panel(desk, shown, kind, grid, kind.label, formula_of(kind, analysis.formula))
    if Weighting.TFIDF in kinds or len(kinds) == 1:
        with beside, st.container(gap=None, width=260 if spare > 200 else "stretch"):
            _title("IDF", idf_formula(analysis.formula).replace(" ", "\u200a"))
            st.html(_frequencies(analysis, shown, grid, chosen_cell(desk, shown)[1]))


def grid_for(shown: Slice, panels: int) -> Grid:
    width = min(_ROW_WIDTH // panels - 10, 260 + 110 * len(shown.ids))
    return Grid(tuple(shown.terms), tuple(shown.ids), width, label_size())


def panel(desk: Desk, shown: Slice, kind: Weighting, grid: Grid, title: str, formula: str) -> None:
    def clicked(point: Point) -> None:
        choose_cell(desk, shown, round(point["x"]), round(point["y"]))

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
