"""Attention as arcs from one word, as a heatmap of all, and one link in every head."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from ..arrays import Floats
from .heatmap import Grid, heatmap
from .style import CATEGORIES, LABEL_SIZE, plain, text_width

_LONGEST_WORD = 16
_THICKEST = 20
_FAINTEST = 0.005
_ALONG = np.linspace(0, 1, 24)
_BEND = (1 - np.cos(np.pi * _ALONG)) / 2
_WIDTH = 460


def attention_arcs(
    words: Sequence[str], weights: Floats, word: int, other: int, font: int = LABEL_SIZE
) -> go.Figure:
    """`weights` are those of `word`. A click reports the column, 0 or 1, as x, and the row as y."""
    font += 2
    names = [plain(each, _LONGEST_WORD) for each in words]
    arcs = [
        {
            "type": "scatter",
            "mode": "lines",
            "x": _ALONG.round(3).tolist(),
            "y": (word + (to - word) * _BEND).round(3).tolist(),
            "line": {"width": 0.6 + _THICKEST * weight, "color": CATEGORIES[to == other]},
            "opacity": 0.85 if to == other else 0.5 + 0.4 * weight,
            "hoverinfo": "skip",
        }
        for to, weight in enumerate(weights.tolist())
        if weight >= _FAINTEST or to == other
    ]
    shares = [f"{name}  {weight:.0%}" for name, weight in zip(names, weights, strict=True)]
    columns = _column(0, names, word, font), _column(1, shares, other, font)
    room = max(text_width(each[:_LONGEST_WORD], font) for each in words) * 1.1 + 12
    hidden = {"visible": False, "fixedrange": True}
    layout = {
        "height": len(words) * int(np.clip(330 // len(words), font + 5, 40)) + font + 12,
        "margin": {
            "l": max(room, 5 * font),
            "r": room + 3.2 * font,
            "t": font + 8,
            "b": 4,
            "autoexpand": False,
        },
        "xaxis": hidden | {"range": [-0.06, 1.06]},
        "yaxis": hidden | {"range": [len(words) - 0.4, -0.6]},
        "annotations": [_heading(0, "This word", font), _heading(1, "draws on", font)],
        "showlegend": False,
        "dragmode": False,
    }
    return go.Figure({"data": [*arcs, *columns], "layout": layout})


def attention_heatmap(words: Sequence[str], weights: Floats, font: int = LABEL_SIZE) -> go.Figure:
    grid = Grid(tuple(words), tuple(words), _WIDTH, font, ("This word", "draws on"))
    return heatmap(grid, weights.round(2).astype(float), "share of the row's attention")


def heads_heatmap(weights: Floats, font: int = LABEL_SIZE) -> go.Figure:
    """One link's weight, by layer and head, in per cent."""
    layers, heads = (tuple(str(at + 1) for at in range(size)) for size in weights.shape)
    grid = Grid(layers, heads, _WIDTH, font, ("Layer", "Head"))
    return heatmap(grid, (100 * weights).round(), "per cent")


def _column(side: int, labels: list[str], chosen: int, font: int) -> dict[str, Any]:
    rows = list(range(len(labels)))
    return {
        "type": "scatter",
        "mode": "markers+text",
        "x": [side] * len(rows),
        "y": rows,
        "customdata": [row + side * len(rows) for row in rows],
        "text": [f"<b>{label}</b>" if row == chosen else label for row, label in enumerate(labels)],
        "textposition": ("middle left", "middle right")[side],
        "textfont": {"size": font},
        "cliponaxis": False,
        "marker": {"size": 9, "color": [CATEGORIES[1 if row == chosen else -1] for row in rows]},
        "hovertext": [f"{('From', 'To')[side]} {label}" for label in labels],
        "hoverinfo": "text",
    }


def _heading(side: int, text: str, font: int) -> dict[str, Any]:
    place = {"x": side, "xanchor": ("right", "left")[side], "y": 1, "yanchor": "bottom"}
    return {
        "text": text,
        "yref": "paper",
        "showarrow": False,
        "opacity": 0.75,
        "font": {"size": font - 2},
    } | place
