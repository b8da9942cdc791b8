"""Reports by findings as a heatmap, and a finding's prevalence in groups, with intervals."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from ..arrays import Ints
from ..findings.groups import Prevalence
from ..findings.tally import STATUS_NAMES
from ..text.assertions import Status
from .heatmap import Grid, heatmap
from .style import CATEGORIES, LABEL_SIZE, labelled_axis, plain

# One of each for every Status, in its order. The signs carry the meaning without the colour.
_SHADES = np.array([0, 0.12, 0.5, 1])
_SIGNS = np.array(["", "−", "?", "+"])


def status_heatmap(grid: Grid, statuses: Ints) -> go.Figure:
    """`statuses` has a row for each report and a column for each finding."""
    figure = heatmap(grid, _SHADES[statuses], "")
    hover = [
        [
            f"{plain(report, 60)} · {plain(finding, 60)}<br>{STATUS_NAMES[status]}"
            for finding, status in zip(grid.columns, row, strict=True)
        ]
        for report, row in zip(grid.rows, statuses.tolist(), strict=True)
    ]
    figure.update_traces(
        zmax=1,
        text=_SIGNS[statuses].tolist(),
        texttemplate="%{text}",
        hovertext=hover,
        showscale=False,
    )
    key = ", ".join(f"{_SIGNS[status]} {STATUS_NAMES[status]}" for status in list(Status)[:0:-1])
    below = {"xref": "paper", "yref": "paper", "x": 0, "y": 0, "xanchor": "left", "yanchor": "top"}
    figure.add_annotation(text=key, showarrow=False, yshift=-4, font={"size": grid.font}, **below)
    layout, bottom = figure.layout, 2 * grid.font + 4
    return figure.update_layout(
        height=layout.height - layout.margin.b + bottom,
        margin={"b": bottom},
        meta={**layout.meta, "value_ems": 1},
    )


def prevalence_chart(rows: Sequence[Prevalence], font: int = LABEL_SIZE) -> go.Figure:
    """A dot for each group's share, on the line of its 95% interval."""
    estimates = [estimate for row in rows if (estimate := row.present.estimate)]
    values, lows, highs = np.array([(e.value, e.low, e.high) for e in estimates]).T
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": values.tolist(),
        "y": list(range(len(rows))),
        "marker": {"color": CATEGORIES[0], "size": 10},
        "error_x": {
            "array": (highs - values).tolist(),
            "arrayminus": (values - lows).tolist(),
            "color": CATEGORIES[0],
            "width": 0,
        },
        "cliponaxis": False,
        "hovertext": [f"{plain(row.group, 60)}<br>{row.present.describe()}" for row in rows],
        "hoverinfo": "text",
    }
    layout = {
        "height": (font + 16) * len(rows) + 70,
        "font": {"size": font},
        "margin": {"l": 4, "r": 16, "t": 50, "b": 4},
        "xaxis": {
            "title": {"text": "Reports in which it is present", "font": {"size": font}},
            "side": "top",
            "range": [0, 1.03 * highs.max()],
            "tickformat": ".3~%",
            "tickfont": {"size": font},
            "tickangle": 0,
            "showgrid": True,
            "fixedrange": True,
        },
        "yaxis": labelled_axis(
            [row.group for row in rows],
            range=[len(rows) - 0.5, -0.5],
            tickfont={"size": font},
            ticklabelstandoff=8,
        ),
        "dragmode": False,
        "showlegend": False,
    }
    return go.Figure({"data": [dots], "layout": layout})
