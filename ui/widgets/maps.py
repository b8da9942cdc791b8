"""Shows a figure made by `labelled_scatter`."""

from collections.abc import Callable, Sequence

import plotly.graph_objects as go

from .charts import Point, chart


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
