"""What a click on a figure means, even when the figure has been replaced since it was seen.

A cell, bar or dot is named by the first line of its hover text. A click carries that name, so it
can never land on whatever has taken the old target's place.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import getitem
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
        texts, extras = trace.hovertext, trace.customdata
        places: Iterable[tuple[tuple[int, ...], float, float]]
        if trace.type == "heatmap":
            places = (((y, x), x, y) for y, x in np.ndindex(np.shape(trace.z)))
        else:
            pairs = enumerate(zip(trace.x, trace.y, strict=True))
            places = (((at,), x, y) for at, (x, y) in pairs if x is not None)
        for at, x, y in places:
            yield str(_item(texts, at) or ""), {"x": x, "y": y, "customdata": _item(extras, at)}


def _item(values: Any, at: tuple[int, ...]) -> Any:
    """Plotly takes one value for all points, or one for each."""
    return values if values is None or isinstance(values, str) else reduce(getitem, at, values)
