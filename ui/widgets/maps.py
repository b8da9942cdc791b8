"""Shows a figure made by `labelled_scatter`."""

from collections.abc import Callable, Sequence

import plotly.graph_objects as go

from core.figures.style import MAP_HEIGHT

from ..state.visitors import presenting
from .charts import Point, chart


def map_height() -> int:
    """In pixels: lower on a projector, where the whole map must fit the screen."""
    return 430 if presenting() else MAP_HEIGHT


def map_chart(
    figure: go.Figure,
    key: str,
    alt: str,
    on_click: Callable[[int], None] | None = None,
    *,
    zoom: bool = True,
    mark: int | None = None,
    linked: Sequence[int] = (),
) -> None:
    """`on_click` gets a place among the dots, and `mark` and `linked` are such places too."""

    def clicked(point: Point) -> None:
        if on_click:
            on_click(point["customdata"])

    chart(figure, key, alt, clicked if on_click else None, zoom=zoom, mark=mark, linked=linked)
