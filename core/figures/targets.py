"""What a click on a figure means, even when the figure has been replaced since it was seen.

A cell, bar or dot is named by the first line of its hover text. A click carries that name, so it
can never land on whatever has taken the old target's place.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import plotly.graph_objects as go

Point = Mapping[str, Any]
"""Its `x`, `y` and `customdata`. For a heatmap's cell, x is the column and y the row."""


def find_target(figure: go.Figure, name: str, x: float, y: float) -> Point | None:
    """The target of that name. Among several of one name, only the one at that very place."""
    named = [point for text, point in _targets(figure) if text.partition("<br>")[0] == name]
    if name and len(named) == 1:
        return named[0]
    return next((point for point in named if (point["x"], point["y"]) == (x, y)), None)


def _targets(figure: go.Figure) -> Iterator[tuple[str, Point]]:
    for trace in figure.data:
        if trace.hoverinfo == "skip":
            continue
        if trace.type == "heatmap":
            shape = np.shape(trace.z)
            y, x = np.indices(shape)
        else:
            x, y, shape = trace.x, trace.y, np.shape(trace.x)
        texts = "" if trace.hovertext is None else trace.hovertext
        columns = (np.broadcast_to(np.array(it, object), shape).flat for it in (texts, x, y))
        extras = None if trace.customdata is None else np.array(trace.customdata, object).tolist()
        for at, (text, across, up) in enumerate(zip(*columns, strict=True)):
            extra = extras and (extras[up][across] if len(shape) == 2 else extras[at])
            yield str(text), {"x": across, "y": up, "customdata": extra}
