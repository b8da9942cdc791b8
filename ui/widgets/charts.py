"""Shows figures and reports clicks on them."""

from collections.abc import Callable, Mapping
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from core.export.files import file_stem
from core.export.pictures import picture_exports
from core.figures.style import LABEL_SIZE

from .downloads import offer
from .heatmap_style import heatmap_style

Point = Mapping[str, Any]


def presenting() -> bool:
    return bool(st.session_state.get("presenting"))


def label_size() -> int:
    """The font size for figures: larger on a projector."""
    return LABEL_SIZE + 4 * presenting()


def chart(
    figure: go.Figure,
    key: str,
    alt: str,
    on_click: Callable[[Point], None] | None = None,
    *,
    zoom: bool = False,
    mark: tuple[int, int] | None = None,
) -> None:
    """`on_click` gets the clicked point, with its x, y and customdata, before the page reruns.

    `alt` describes the figure without users' words; it also names its download.
    `mark` is the row and column of a heatmap's cell to outline.
    """

    def clicked() -> None:
        # Plotly reports a second click on the same point as an empty selection.
        points = st.session_state[key]["selection"]["points"]
        point = st.session_state[f"{key}-last"] = (
            points[0] if points else st.session_state.get(f"{key}-last")
        )
        if point and on_click:
            on_click(point)

    offer(lambda: picture_exports(file_stem(alt), figure))
    if figure.layout.meta:
        st.html(heatmap_style(figure, key, mark))
    buttons = [["zoomIn2d", "zoomOut2d", "pan2d", "zoom2d", "resetScale2d"]]
    config: dict[str, Any] = {
        "displayModeBar": zoom,
        "displaylogo": False,
        "modeBarButtons": buttons,
    }
    if not zoom:
        config["doubleClickDelay"] = 1  # or a quick click on a second cell would be lost
    st.plotly_chart(
        figure,
        key=key,
        alt=alt,
        on_select=clicked if on_click else "ignore",
        selection_mode="points",
        config=config,
    )
