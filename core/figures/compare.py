"""Cosine heatmaps, and the map of documents."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from ..arrays import Floats, Ints
from .heatmap import Grid, heatmap
from .scatter import Dots, labelled_scatter
from .style import CATEGORIES, LABEL_SIZE, MAP_HEIGHT, plain

MOST_LABELLED = 40
_SYMBOLS = ["circle", "square", "diamond", "triangle-up", "cross", "x", "star", "circle"]


class SquareGrid(Grid):
    """Documents on both sides."""

    @property
    def longest_row_label(self) -> int:
        return 10

    @property
    def cell_height(self) -> int:
        return int(
            np.clip(min(self.cell_width, 200 / len(self.rows)), self.font + 4, self.font * 4)
        )


def cosine_heatmap(grid: Grid, cosines: Floats) -> go.Figure:
    """All share one scale, from 0 to 1, so that they can be compared by eye."""
    values = cosines.round(2) + 0.0  # one long number would cost every cell its figure
    return heatmap(grid, values, "cosine")


def document_scatter(
    places: Floats,
    ids: Sequence[str],
    groups: Ints,
    names: Sequence[str],
    font: int = LABEL_SIZE,
    height: int = MAP_HEIGHT,
) -> go.Figure:
    """`groups` are places in `names`. A click reports the document's place as `customdata`."""
    few = len(ids) <= MOST_LABELLED
    if few:
        symbols = [_SYMBOLS[group] for group in groups]
        sizes, notes = np.full(len(ids), 11.0), [names[group] for group in groups]
        dots = Dots(places, ids, groups, sizes, symbols, notes=notes)
        figure = labelled_scatter(dots, height - 100, font)
    else:
        hidden = {"visible": False}
        figure = go.Figure(
            layout={"xaxis": hidden, "yaxis": hidden, "dragmode": False, "margin": {"t": 24}}
        )
    for group, name in enumerate(names):
        # Labelled dots are drawn already, and need only their key.
        members = np.flatnonzero((groups == group) & (not few))
        x, y = places[members].round(4).T.tolist()
        figure.add_scatter(
            x=x or [None],
            y=y or [None],
            mode="markers",
            name=plain(name, 36),
            marker={"color": CATEGORIES[group], "symbol": _SYMBOLS[group], "size": 7},
            opacity=0.85,
            customdata=members.tolist(),
            hovertext=[
                f"<b>{plain(ids[at], 60)}</b><br>{plain(name, 60)}" for at in members.tolist()
            ],
            hoverinfo="text",
        )
    legend = {"orientation": "h", "y": 0, "yanchor": "top", "itemsizing": "constant"}
    return figure.update_layout(
        height=height + 40 * (not few),
        margin={"l": 0, "r": 0, "b": 0, "autoexpand": True},
        showlegend=True,
        legend=legend | {"font": {"size": font}, "itemclick": False, "itemdoubleclick": False},
        hovermode="closest",
    )
