"""A labelled heatmap with fixed margins, so that several line up and a page can mark a cell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import plotly.graph_objects as go

from ..arrays import Floats
from .style import DIVERGING, LABEL_SIZE, labelled_axis, plain, text_width

_RIGHT, _BOTTOM = 4, 62
_LONGEST_COLUMN_LABEL = 22
_SLANT = 0.707
_MOST_ALWAYS_WRITTEN = 400
_MOST_WITH_ZEROS = 100
"""In more cells than this, written zeros hide the other values."""


@dataclass(frozen=True)
class Grid:
    """Labels, and the pixels that they need at about the given width."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]
    width: int = 220
    font: int = LABEL_SIZE
    titles: tuple[str, str] | None = None
    """What the rows are, and what the columns are."""
    outside: bool = False
    """The row labels lie outside the figure, since a neighbour on its left shows the same ones."""
    right = _RIGHT

    @property
    def longest_row_label(self) -> int:
        return 32 if len(self.columns) > 1 else 40

    @cached_property
    def row_label_width(self) -> int:
        return self._pixels(self.rows, self.longest_row_label) + 8

    @property
    def left(self) -> int:
        return _RIGHT if self.outside else self.row_label_width + self._title_height

    @property
    def cell_width(self) -> float:
        return (self.width - self.left - self.right) / len(self.columns)

    @property
    def cell_height(self) -> int:
        return int(np.clip(320 // len(self.rows), self.font + 4, 34))

    @cached_property
    def angle(self) -> int:
        """How far the column labels turn to fit. A slanted one may reach over the row labels."""
        if self.column_label_width <= self.cell_width:
            return 0
        has_room = all(
            _SLANT * self._pixels([label], _LONGEST_COLUMN_LABEL)
            <= self.row_label_width + at * self.cell_width
            for at, label in enumerate(self.columns)
        )
        return 45 if has_room and _SLANT * self.cell_width > self.font else -90

    @cached_property
    def column_label_width(self) -> int:
        return max(1, self._pixels(self.columns, _LONGEST_COLUMN_LABEL))

    @property
    def top(self) -> int:
        width = self.column_label_width
        labels = {0: self.font, 45: round(_SLANT * (width + self.font)), -90: width}[self.angle]
        return 12 + labels + self._title_height

    @property
    def _title_height(self) -> int:
        return self.font + 8 if self.titles else 0

    def _pixels(self, labels: Sequence[str], longest: int) -> int:
        return round(max(text_width(label[:longest], self.font) for label in labels))


def heatmap(grid: Grid, values: Floats, scale: str, *, diverging: bool = False) -> go.Figure:
    """`values` has the grid's shape. A click reports the cell as its x and y."""
    peak = float(np.abs(values).max()) or 1.0
    whole = bool((values == np.round(values)).all())
    write = partial(_brief, peak=peak) if values.size > _MOST_WITH_ZEROS else short
    texts = [[write(value, whole) for value in row] for row in values.tolist()]
    value_ems = 0.15 + 0.48 * max(len(text) for row in texts for text in row)
    # The page hides values that turn out not to fit, but thousands would be slow to draw first.
    fits = values.size <= _MOST_ALWAYS_WRITTEN or value_ems * (LABEL_SIZE - 1) <= grid.cell_width
    ticks = [-peak, 0, peak] if diverging else [0, peak]
    cells = {
        "type": "heatmap",
        "z": values.tolist(),
        "zmin": ticks[0],
        "zmax": peak,
        "xgap": 1,
        "ygap": 1,
        "hovertext": _hover_texts(grid, values),
        "hoverinfo": "text",
        "meta": {"scale": "diverging" if diverging else "sequential"},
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
    font = {
        "tickfont": {"size": grid.font},
        "automargin": False,
        "ticklabelstandoff": 4,
        "ticklabeloverflow": "allow",
    }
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
            grid.columns, _LONGEST_COLUMN_LABEL, side="top", tickangle=grid.angle, **font
        ),
        "yaxis": labelled_axis(
            grid.rows, grid.longest_row_label, range=[len(grid.rows) - 0.5, -0.5], **font
        ),
        # For a page that learns its true width only in the browser.
        "meta": {
            "columns": len(grid.columns),
            "outside": (grid.row_label_width - grid.left) * grid.outside,
            "font": grid.font,
            "value_ems": value_ems,
            "label_ems": {45: 1 / _SLANT, -90: 1}.get(
                grid.angle, grid.column_label_width / grid.font
            ),
        },
        "annotations": _titles(grid),
        "dragmode": False,
        "showlegend": False,
    }
    return go.Figure({"data": [cells], "layout": layout})


def _hover_texts(grid: Grid, values: Floats) -> list[list[str]]:
    rows, columns = ([plain(label, 60) for label in labels] for labels in (grid.rows, grid.columns))
    return [
        [f"{row} · {column}<br>{value:.4g}" for column, value in zip(columns, line, strict=True)]
        for row, line in zip(rows, values.tolist(), strict=True)
    ]


def _titles(grid: Grid) -> list[dict[str, object]]:
    side = {"x": 0, "y": 0.5, "xanchor": "left", "xshift": -grid.left, "textangle": -90}
    above = {"x": 0.5, "y": 1, "yanchor": "top", "yshift": grid.top}
    plainly = {"xref": "paper", "yref": "paper", "showarrow": False, "font": {"size": grid.font}}
    return [
        {"text": f"<b>{plain(title, 24)}</b>", **place, **plainly}
        for title, place in zip(grid.titles or (), (side, above), strict=False)
    ]


def _brief(value: float, whole: bool, peak: float) -> str:
    """Among many cells: 0.25 is .25, and a value that rounds to 0 is left to the hover box."""
    places = 0 if whole else 2 if peak >= 0.02 else 1 - int(np.floor(np.log10(peak)))
    return re.sub(r"\b0\.", ".", f"{value:.{places}f}") if round(value, places) else ""


def short(value: float, whole: bool = False) -> str:
    if whole or not value:
        return f"{value:z.0f}"
    return f"{value:.2f}" if abs(value) >= 0.01 else f"{value:.1g}"
