"""A labelled heatmap with fixed margins, so that several line up and a page can mark a cell."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import plotly.graph_objects as go

from ..arrays import Floats
from .style import DIVERGING, LABEL_SIZE, labelled_axis, plain, text_width

_RIGHT, _BOTTOM = 4, 62
_LONGEST_COLUMN_LABEL = 14
_MOST_WITH_ZEROS = 100
"""In more cells than this, written zeros hide the other values."""


@dataclass(frozen=True)
class Grid:
    """Labels, and the pixels that they need at about the given width."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]
    width: int = 220
    font: int = LABEL_SIZE
    right = _RIGHT

    @property
    def longest_row_label(self) -> int:
        return 17 if self.width < 400 and len(self.columns) > 1 else 40

    @property
    def left(self) -> int:
        return self._pixels(self.rows, self.longest_row_label) + 8

    @property
    def cell_width(self) -> float:
        return (self.width - self.left - self.right) / len(self.columns)

    @property
    def cell_height(self) -> int:
        return int(np.clip(330 // len(self.rows), self.font + 4, 34))

    @property
    def upright(self) -> bool:
        """Whether the column labels must turn on end to fit."""
        return self.column_label_width > self.cell_width

    @property
    def column_label_width(self) -> int:
        return max(1, self._pixels(self.columns, _LONGEST_COLUMN_LABEL))

    @property
    def top(self) -> int:
        return 12 + (self.column_label_width if self.upright else self.font)

    def _pixels(self, labels: Sequence[str], longest: int) -> int:
        return round(max(text_width(label[:longest], self.font) for label in labels))


def heatmap(grid: Grid, values: Floats, scale: str, *, diverging: bool = False) -> go.Figure:
    """`values` has the grid's shape. A click reports the cell as its x and y."""
    peak = float(np.abs(values).max()) or 1.0
    whole = bool((values == np.round(values)).all())
    texts = [[short(value, whole) for value in row] for row in values.tolist()]
    if values.size > _MOST_WITH_ZEROS:
        texts = [["" if text == "0" else text for text in row] for row in texts]
    value_ems = 0.15 + 0.48 * max(len(text) for row in texts for text in row)
    fits = value_ems * (LABEL_SIZE - 1) <= grid.cell_width
    ticks = [-peak, 0, peak] if diverging else [0, peak]
    cells = {
        "type": "heatmap",
        "z": values.tolist(),
        "zmin": ticks[0],
        "zmax": peak,
        "xgap": 1,
        "ygap": 1,
        "hoverinfo": "skip",
        "colorbar": {
            "title": {"text": scale, "side": "bottom", "font": {"size": grid.font}},
            "orientation": "h",
            "y": 0,
            "yanchor": "top",
            "ypad": 8,
            "xpad": 12,
            "thickness": 8,
            "outlinewidth": 0,
            "tickvals": ticks,
            "ticktext": [short(tick, whole) for tick in ticks],
            "tickangle": 0,
            "tickfont": {"size": grid.font - 1},
        },
    }
    if fits:
        cells |= {"text": texts, "texttemplate": "%{text}", "textfont": {"size": grid.font - 1}}
    if diverging:
        cells["colorscale"] = DIVERGING
    font = {"tickfont": {"size": grid.font}, "automargin": False, "ticklabelstandoff": 4}
    layout = {
        "height": grid.top + grid.cell_height * len(grid.rows) + _BOTTOM,
        "margin": {
            "l": grid.left,
            "r": _RIGHT,
            "t": grid.top,
            "b": _BOTTOM,
            "pad": 0,
            "autoexpand": False,
        },
        "xaxis": labelled_axis(
            grid.columns, _LONGEST_COLUMN_LABEL, side="top", tickangle=-90 * grid.upright, **font
        ),
        "yaxis": labelled_axis(
            grid.rows, grid.longest_row_label, range=[len(grid.rows) - 0.5, -0.5], **font
        ),
        # For a page that learns its true width only in the browser.
        "meta": {
            "columns": len(grid.columns),
            "row_height": grid.cell_height,
            "font": grid.font,
            "value_ems": value_ems,
            "label_ems": 1 if grid.upright else grid.column_label_width / grid.font,
        },
        "hoverdistance": -1,
        "hovermode": "closest",
        "dragmode": False,
        "showlegend": False,
    }
    return go.Figure({"data": [cells, _click_targets(grid, values)], "layout": layout})


def _click_targets(grid: Grid, values: Floats) -> dict[str, object]:
    """A heatmap reports no clicks, so an invisible point lies on each cell."""
    y, x = np.indices(values.shape).reshape(2, -1).tolist()
    rows, columns = ([plain(label, 60) for label in labels] for labels in (grid.rows, grid.columns))
    unseen = {"marker": {"opacity": 0}}
    return {
        "type": "scatter",
        "marker": {"opacity": 0},
        "mode": "markers",
        "x": x,
        "y": y,
        "hovertext": [
            f"{rows[row]} · {columns[column]}<br>{value:.4g}"
            for row, column, value in zip(y, x, values.ravel().tolist(), strict=True)
        ],
        "hoverinfo": "text",
        "selected": unseen,
        "unselected": unseen,
    }


def short(value: float, whole: bool = False) -> str:
    if whole or not value:
        return f"{value:z.0f}"
    return f"{value:.2f}" if abs(value) >= 0.01 else f"{value:.1g}"
