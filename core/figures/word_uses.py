"""The uses of one word as dots: a map of one layer, and all the layers side by side."""

import numpy as np
import plotly.graph_objects as go

from ..arrays import Ints
from ..language_models.network import LAYERS
from ..language_models.word_uses import Uses
from .scatter import Dots, labelled_scatter
from .style import CATEGORIES, LABEL_SIZE, MUTED, labelled_axis

WORD2VEC = -1
"""Stands before the layers, of which 0 is what goes into the first."""
STAGES = {WORD2VEC: "Word2Vec", 0: "In"} | {layer: str(layer) for layer in range(1, LAYERS + 1)}
_SYMBOLS = ["circle", "square", "diamond", "triangle-up", "star"]
_HEIGHT = 330
_LEGEND_ROW = 3
_PANEL = 0.38
"""How far a small panel's dots may lie from its middle, where panels are 1 apart."""


def uses_map(uses: Uses, stage: int, font: int = LABEL_SIZE) -> go.Figure:
    """Every stage is drawn to one scale. A click reports the use's place."""
    extent = uses.places.reshape(-1, 2)
    if stage == WORD2VEC:
        label = f"{uses.uses[0].word.lower()}, {len(uses.uses)} times"
        dot = Dots(np.zeros((1, 2)), [label], np.array([-1]), np.array([18.0]))
        return labelled_scatter(dot, _HEIGHT + 30, font + 1, extent=extent)
    names, groups = _groups(uses)
    dots = Dots(
        uses.places[stage],
        [use.label for use in uses.uses],
        groups,
        np.full(len(groups), 11.0),
        [_SYMBOLS[group] for group in groups],
        notes=[use.sentence for use in uses.uses],
    )
    figure = labelled_scatter(
        dots, _HEIGHT, font + 1, dict(zip(_SYMBOLS, names, strict=False)), extent
    )
    for name, colour in zip(names, CATEGORIES, strict=False):
        figure.update_traces({"marker": {"color": colour, "line": {"width": 0}}}, {"name": name})
    if len(names) > _LEGEND_ROW:
        layout = figure.layout
        figure.update_layout(height=layout.height + 2 * font, margin_b=layout.margin.b + 2 * font)
    return figure


def stages_strip(uses: Uses) -> go.Figure:
    """A small map for each of STAGES. A click reports the place among them as its x."""
    places = uses.places * _PANEL / max(float(np.abs(uses.places).max()), 1e-3)
    colours = [CATEGORIES[group] for group in _groups(uses)[1]] * len(places)
    panels = {
        "type": "bar",
        "x": list(range(len(STAGES))),
        "y": [1] * len(STAGES),
        "width": 0.94,
        "marker": {"color": "rgba(138,148,163,0.12)"},
        "hovertext": list(STAGES.values()),
        "hoverinfo": "text",
    }
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": [0, *(places[..., 0] + np.arange(len(places))[:, None] + 1).ravel().tolist()],
        "y": [0.5, *(places[..., 1] + 0.5).ravel().tolist()],
        "marker": {
            "color": [MUTED, *colours],
            "size": [10] + [5] * len(colours),
            "opacity": 1,
            "line": {"width": 0},
        },
        "hoverinfo": "skip",
    }
    labels = {"tickfont": {"size": LABEL_SIZE}, "tickangle": 0, "ticklabeloverflow": "allow"}
    layout = {
        "height": 100,
        "margin": {"l": 12, "r": 2, "t": 2, "b": 30, "autoexpand": False},
        "xaxis": labelled_axis([*STAGES.values()]) | labels,
        "yaxis": {"visible": False, "range": [0, 1], "fixedrange": True},
        "showlegend": False,
        "dragmode": False,
    }
    return go.Figure({"data": [panels, dots], "layout": layout})


def _groups(uses: Uses) -> tuple[list[str], Ints]:
    names = list(dict.fromkeys(use.group for use in uses.uses))
    return names, np.array([names.index(use.group) for use in uses.uses])
