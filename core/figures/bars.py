"""Terms as horizontal bars."""

from collections.abc import Sequence

import plotly.graph_objects as go

from .style import DIVERGING, LABEL_SIZE, MUTED, labelled_axis, plain


def term_bars(bars: Sequence[tuple[str, float]], title: str, font: int = LABEL_SIZE) -> go.Figure:
    """A click reports the bar's place as its y."""
    names, values = [name for name, _ in bars], [value for _, value in bars]
    low, high = min(0, *values), max(0, *values)
    room = 0.22 * (high - low) or 1
    trace = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "y": list(range(len(bars))),
        "marker": {"color": [DIVERGING[0 if value < 0 else -1][1] for value in values]},
        "text": [f"{value:+z.2f}" for value in values],
        "textposition": "outside",
        "textfont": {"size": font},
        "constraintext": "none",
        "cliponaxis": False,
        "hovertext": [f"{plain(name, 60)}<br>{value:+.4g}" for name, value in bars],
        "hoverinfo": "text",
    }
    layout = {
        "height": len(bars) * (font + 13) + 70,
        "margin": {"l": 4, "r": 8, "t": 4, "b": 50},
        "xaxis": {
            "title": {"text": title, "font": {"size": font}},
            "range": [low - room * (low < 0), high + room],
            "tickfont": {"size": font},
            "zeroline": True,
            "zerolinecolor": MUTED,
            "fixedrange": True,
        },
        "yaxis": labelled_axis(names, range=[len(bars) - 0.5, -0.5], tickfont={"size": font + 1}),
        "showlegend": False,
        "dragmode": False,
    }
    return go.Figure({"data": [trace], "layout": layout})
