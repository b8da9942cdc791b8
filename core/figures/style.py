"""What all figures share.

A figure names no text, background or sequential colour. The dashboard's theme supplies them, in
light and dark, and `for_export` supplies them everywhere else.
"""

import html
from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go

# Okabe and Ito's colour-blind-safe set, with grey for black so that it shows on dark too.
CATEGORIES = [
    "#0072B2",
    "#E69F00",
    "#009E73",
    "#CC79A7",
    "#56B4E9",
    "#D55E00",
    "#B8A800",
    "#888888",
]
SEQUENTIAL = [(0, "#EEF3F8"), (0.55, "#72AAD8"), (0.78, "#2569A6"), (1, "#0B3566")]
DIVERGING = [[0, "#D55E00"], [0.5, SEQUENTIAL[0][1]], [1, "#0072B2"]]
MUTED = "#8A94A3"
LABEL_SIZE = 12
MAP_HEIGHT = 520
CHARACTER_WIDTH = 0.56
"""As a share of the font size; a little over the average, so that margins do not clip."""


def plain(text: str, longest: int | None = None) -> str:
    """Users' text for a tick, label or hover box, where Plotly would interpret tags."""
    text = " ".join(text.split())
    if longest and len(text) > longest:
        # Ids and n-grams often differ only at their end.
        tail = (longest - 1) // 2
        text = f"{text[: longest - 1 - tail]}…{text[-tail:]}"
    return html.escape(text, quote=False)


def text_width(text: str, font: int) -> float:
    """About how many pixels wide it is drawn."""
    return font * sum(map(_character_width, text))


def labelled_axis(labels: Sequence[str], longest: int = 24, **options: Any) -> dict[str, Any]:
    """Even positions with literal labels: Plotly would parse numbers and merge equal labels."""
    return {
        "tickmode": "array",
        "tickvals": list(range(len(labels))),
        "ticktext": [plain(label, longest) for label in labels],
        "range": [-0.5, len(labels) - 0.5],
        "showgrid": False,
        "zeroline": False,
        "fixedrange": True,
        "ticks": "",
    } | options


def for_export(figure: go.Figure) -> go.Figure:
    """A copy with the colours that the dashboard's theme would have given it."""
    template = go.layout.Template(
        layout={
            "font": {"family": "Helvetica, Arial, sans-serif", "color": "#1B2430"},
            "paper_bgcolor": "white",
            "plot_bgcolor": "white",
            "colorway": CATEGORIES,
        },
        data={"heatmap": [{"colorscale": SEQUENTIAL}]},
    )
    copy = go.Figure(figure)
    copy.layout.template = template
    return copy


def _character_width(letter: str) -> float:
    if letter.isupper() or letter in "mw…":
        return CHARACTER_WIDTH * 1.3
    return CHARACTER_WIDTH * (0.93 if letter < "\u2e80" else 1.8)
