"""Shows figures and reports clicks on them. The browser's part is in chart_scripts/."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import plotly.graph_objects as go
import streamlit as st
from streamlit.components.v2 import component

from core.export.files import file_stem
from core.figures.style import LABEL_SIZE
from core.figures.targets import Point as Point
from core.figures.targets import find_target

from ..state.events import queued_with_value
from ..state.visitors import presenting

_HERE = Path(__file__).parent
_ZOOM_BUTTONS = [["zoomIn2d", "zoomOut2d", "pan2d", "zoom2d", "resetScale2d"]]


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
    mark: tuple[int, int] | int | None = None,
    linked: Sequence[int] = (),
) -> None:
    """`on_click` gets the point of `figure` that was clicked, tapped or chosen by key.

    `alt` describes the figure without users' words; it also names its picture.
    `mark` is a cell's row and column, or the place of a row, bar or dot. Lines join a marked dot
    to those in `linked`. Changing either redraws nothing, and keeps the zoom.
    """
    clicks = f"{key}-clicks"

    def clicked(state: dict[str, Any]) -> None:
        seen = state.get("click")
        if on_click and seen and (point := find_target(figure, seen["name"], seen["x"], seen["y"])):
            on_click(point)

    config = {"displayModeBar": zoom, "displaylogo": False, "modeBarButtons": _ZOOM_BUTTONS}
    options = {"alt": alt, "stem": file_stem(alt), "clickable": bool(on_click), "zoom": zoom}
    marks = {"mark": mark, "linked": list(linked)}
    connect = component(
        "chart",
        html="<lightbox-chart></lightbox-chart>",
        js=_scripts("connect"),
        isolate_styles=False,
    )
    with st.container(key=key, gap=None):
        st.plotly_chart(figure, key=f"{key}-figure", alt=alt, config=config)
        # A state outlasts a run that is cut short, where a trigger would be lost.
        connect(
            key=clicks, data=options | marks, on_click_change=queued_with_value(clicks, clicked)
        )


def chart_scripts() -> None:
    """Once for each page, ahead of its charts."""
    scripts = _scripts("plotly", "look", "targets", "chart", "pictures")
    component("chart_scripts", js=f"{scripts}export default () => {{}}")(key="chart-scripts")


def picture_downloads() -> None:
    """A PNG and an SVG button for each chart on the page. The browser makes the files."""
    html = "<lightbox-pictures></lightbox-pictures>"
    component("pictures", html=html, isolate_styles=False)(key="pictures")


@cache
def _scripts(*names: str) -> str:
    return "".join((_HERE / "chart_scripts" / f"{name}.js").read_text("utf-8") for name in names)
