"""Shows a figure made by `labelled_scatter`."""

from collections.abc import Callable

import plotly.graph_objects as go
import streamlit as st

from core.figures.scatter import LAYOUT_STYLE

from .charts import Point, chart


def map_chart(
    figure: go.Figure,
    key: str,
    alt: str,
    on_click: Callable[[int], None] | None = None,
    *,
    zoom: bool = True,
) -> None:
    """`on_click` gets the clicked dot's place among the dots."""

    def clicked(point: Point) -> None:
        if on_click and isinstance(dot := point.get("customdata"), int):
            on_click(dot)

    st.html(f"<style>{LAYOUT_STYLE}</style>")
    chart(figure, key, alt, clicked if on_click else None, zoom=zoom)
