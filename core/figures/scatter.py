"""A map of labelled dots, for words or documents, whose labels never overlap.

How wide a chart is drawn is not known here. So labels are laid out for several widths, each in
traces with that width in their `meta`. All but one layout is transparent, and a page that knows
its width may show another.
"""

import html
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import plotly.graph_objects as go

from ..arrays import Flags, Floats, Ints
from .labels import place_labels
from .style import CATEGORIES, LABEL_SIZE, MUTED, plain, text_width

WIDTHS = (300, 480, 680, 800, 1000)
_EXPORTED_WIDTH = 800
_LONGEST_LABEL = 24
_PADDING = np.array([0.07, 0.04])
_LEGEND_HEIGHT = 30
_TOOLBAR_HEIGHT = 24
_CLEAR = "rgba(0,0,0,0)"


@dataclass(frozen=True, eq=False)
class Dots:
    """The most important come first, and get the best places for their labels."""

    places: Floats
    labels: Sequence[str]
    """Users' text as it is. An empty one leaves its dot unlabelled."""
    groups: Ints | None = None
    """Each dot's colour, as a place in CATEGORIES."""
    sizes: Floats | None = None
    """Diameters in pixels."""
    symbols: Sequence[str] | None = None
    bold: Flags | None = None
    notes: Sequence[str] | None = None
    """A second line for the hover box."""
    lines: Floats = field(default_factory=lambda: np.empty((0, 2, 2)))
    """Pairs of places between which the caller will draw. Labels keep clear of them."""

    @property
    def diameters(self) -> Floats:
        return np.full(len(self.labels), 9.0) if self.sizes is None else self.sizes


def labelled_scatter(
    dots: Dots,
    height: int = 560,
    font: int = LABEL_SIZE,
    key: dict[str, str] | None = None,
    extent: Floats | None = None,
) -> go.Figure:
    """A click reports the dot's place as `customdata`. `key` explains symbols, by their names.

    The axes cover `extent`, which is the dots themselves unless other places are given.
    """
    limits = _limits(dots.places if extent is None else extent)
    legend = [
        {
            "type": "scatter",
            "mode": "markers",
            "x": [None],
            "y": [None],
            "name": name,
            "marker": {"symbol": symbol, "color": MUTED, "size": 9, "line": {"width": 1.5}},
        }
        for symbol, name in (key or {}).items()
    ]
    hidden = {"visible": False}
    layout = {
        "height": _TOOLBAR_HEIGHT + height + _LEGEND_HEIGHT * bool(key),
        "margin": {
            "l": 0,
            "r": 0,
            "t": _TOOLBAR_HEIGHT,
            "b": _LEGEND_HEIGHT * bool(key),
            "autoexpand": False,
        },
        "xaxis": hidden | {"range": limits[:, 0].tolist()},
        "yaxis": hidden | {"range": limits[:, 1].tolist()},
        "legend": {
            "orientation": "h",
            "y": 0,
            "yanchor": "top",
            "itemclick": False,
            "itemdoubleclick": False,
            "font": {"size": font - 1},
        },
        "showlegend": bool(key),
        "hovermode": "closest",
        "dragmode": False,
    }
    return go.Figure({"data": [*dot_traces(dots, height, font, extent), *legend], "layout": layout})


def dot_traces(
    dots: Dots, height: int, font: int, extent: Floats | None = None
) -> list[dict[str, Any]]:
    """The dots, then the lines and labels of each width."""
    limits = _limits(dots.places if extent is None else extent)
    groups = np.zeros(len(dots.labels), int) if dots.groups is None else dots.groups
    colours = [CATEGORIES[group % len(CATEGORIES)] for group in groups]
    notes = dots.notes or [""] * len(dots.labels)
    markers = _trace(dots.places.tolist(), "markers") | {
        "marker": {
            "size": dots.diameters.tolist(),
            "color": colours,
            "symbol": list(dots.symbols) if dots.symbols else "circle",
            "line": {"width": 1.5, "color": colours},
            "opacity": 1,
        },
        "customdata": list(range(len(dots.labels))),
        "hoverinfo": "text",
        "hovertext": [
            f"<b>{plain(label, 60)}</b><br>{plain(note, 120)}"
            for label, note in zip(dots.labels, notes, strict=True)
        ],
    }
    layouts = [_label_traces(dots, limits, (width, height), font) for width in WIDTHS]
    return [*(lines for lines, _ in layouts), markers, *(labels for _, labels in layouts)]


def line_trace(segments: Sequence[Any], colour: str = MUTED, width: float = 0.7) -> dict[str, Any]:
    """`segments` holds pairs of places."""
    places = [place for start, end in segments for place in (start, end, (None, None))]
    return _trace(places, "lines") | {"line": {"color": colour, "width": width}}


def _label_traces(
    dots: Dots, limits: Floats, frame: tuple[int, int], font: int
) -> tuple[dict[str, Any], dict[str, Any]]:
    scale = np.array(frame) / (limits[1] - limits[0])
    texts = [plain(label, _LONGEST_LABEL) for label in dots.labels]
    bold = np.zeros(len(texts), bool) if dots.bold is None else dots.bold
    widths = np.array([text_width(html.unescape(text), font) for text in texts]) * (1 + bold / 14)
    # An empty label is given a width that cannot fit.
    sizes = np.column_stack([np.where(widths, widths + 2, 1e6), np.full(len(texts), font + 2)])
    pixels, lines = ((places - limits[0]) * scale for places in (dots.places, dots.lines))
    labels = place_labels(pixels, dots.diameters / 2, sizes, frame, lines)
    anchors = [
        (limits[0] + label.lead / scale if label.lead else dots.places[label.dot]).tolist()
        for label in labels
    ]
    leads = [
        (dots.places[label.dot].tolist(), anchor)
        for label, anchor in zip(labels, anchors, strict=True)
        if label.lead
    ]
    room = [0 if label.lead else float(dots.diameters[label.dot]) for label in labels]
    written = _trace(anchors, "markers+text") | {
        "text": [f"<b>{texts[it.dot]}</b>" if bold[it.dot] else texts[it.dot] for it in labels],
        "ids": [str(label.dot) for label in labels],  # ties each label to its dot
        "textposition": [label.position for label in labels],
        "textfont": {"size": font},
        "marker": {"color": _CLEAR, "size": room, "line": {"width": 0}},
    }
    layout = {"meta": {"width": frame[0]}, "opacity": int(frame[0] == _EXPORTED_WIDTH)}
    return line_trace(leads) | layout, written | layout


def _trace(places: Sequence[Any], mode: str) -> dict[str, Any]:
    x, y = ([place[axis] for place in places] for axis in (0, 1))
    plainly = {"hoverinfo": "skip", "showlegend": False}
    return {"type": "scatter", "mode": mode, "x": x, "y": y} | plainly


def _limits(places: Floats) -> Floats:
    """The lower left corner, and the upper right."""
    low, high = places.min(axis=0), places.max(axis=0)
    spread = high - low
    # Rounding errors must not be stretched to fill a side.
    spare = np.where(spread > 1e-5, spread * _PADDING, 1)
    return np.array([low - spare, high + spare])
