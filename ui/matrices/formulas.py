"""The three formulas side by side, on the same counts."""

from dataclasses import replace

from core.matrices.arithmetic import formula_of
from core.matrices.slices import take_slice
from core.matrices.weights import FORMULAS, Weighting

from ..state.desk import Desk
from .cell import cell_pickers, working
from .heatmaps import grids_for, panel, row_of_panels
from .slicing import page_of


def three_formulas(desk: Desk) -> None:
    analysis = desk.analysis()
    shown = page_of(desk, analysis)
    grids = grids_for(shown, len(FORMULAS))
    columns = row_of_panels(desk, [grid.width for grid in grids])
    for column, grid, (name, formula) in zip(columns, grids, FORMULAS.items(), strict=True):
        variant = replace(analysis, formula=formula)
        with column:
            title = name, formula_of(Weighting.TFIDF, formula)
            part = take_slice(variant, shown.rows, shown.columns, terms=len(shown.terms))
            panel(desk, part, Weighting.TFIDF, grid, *title)
            working(desk, variant, shown, ("tf", "idf", "size", "tfidf"), stacked=True)
    cell_pickers(desk, shown)
