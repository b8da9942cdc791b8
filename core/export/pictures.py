"""A heatmap or a map as PNG and SVG, without a browser: Plotly needs one, so Matplotlib draws.

The dashboard's own pictures of its charts are made in the browser.
"""

import html
import logging
import re
import threading
from functools import cache, partial
from typing import Any, BinaryIO

import numpy as np
import plotly.graph_objects as go

from ..figures.style import LABEL_SIZE, SEQUENTIAL
from .files import Export

_POINTS_PER_PIXEL = 0.72
_FONT_SIZE = 0.88 * _POINTS_PER_PIXEL * LABEL_SIZE  # its typeface is wider than the browser's
_drawing = threading.Lock()
"""Matplotlib's settings belong to the whole process."""


def picture_exports(stem: str, figure: go.Figure) -> list[Export]:
    """`figure` comes from `heatmap` or `labelled_scatter`. It is laid out once for both files."""
    picture = cache(partial(_laid_out, figure))

    def write(kind: str, file: BinaryIO) -> None:
        from matplotlib import rc_context

        style = {"font.size": _FONT_SIZE, "text.parse_math": False, "svg.fonttype": "none"}
        with _drawing, rc_context(style | {"font.family": _typefaces(figure)}):  # type: ignore[arg-type]
            picture().savefig(file, format=kind, dpi=300)

    return [Export(f"{stem}.{kind}", partial(write, kind)) for kind in ("png", "svg")]


def _laid_out(figure: go.Figure) -> Any:
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    layout, first = figure.layout, figure.data[0]
    is_heatmap = first.type == "heatmap"
    width = min(1200, 200 + 70 * len(first.z[0])) if is_heatmap else 900
    engine = ConstrainedLayoutEngine()
    picture = Figure((width / 100, layout.height / 100 + 0.3), dpi=300, layout=engine)
    axes = picture.add_subplot(xlim=layout.xaxis.range, ylim=layout.yaxis.range, frame_on=False)
    (_heatmap if is_heatmap else _map)(axes, figure)
    engine.execute(picture)
    picture.set_layout_engine(None)  # or each saving would draw it twice
    return picture


def _typefaces(figure: go.Figure) -> list[str]:
    """The usual one, then installed ones for the characters that it lacks, such as Chinese."""
    from matplotlib.font_manager import findfont, fontManager
    from matplotlib.ft2font import FT2Font

    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)  # few of them have a bold
    usual, last_resort = "DejaVu Sans", "Last Resort High-Efficiency"
    missing = {ord(letter) for letter in str(figure.to_dict()) if letter > "~"}
    names: list[str] = []
    upright = {it.name for it in fontManager.ttflist if (it.style, it.weight) == ("normal", 400)}
    for name in [usual, *sorted(upright - {usual, last_resort})]:
        if names and not missing:
            break
        found = missing & FT2Font(findfont(name.replace("-", r"\-"))).get_charmap().keys()
        if found or not names:
            names.append(name)
            missing -= found
    # Unless the last resort is named, Matplotlib warns, and quotes the user's character.
    return [*names, last_resort, "sans-serif"]


def _heatmap(axes: Any, figure: go.Figure) -> None:
    from matplotlib.colors import LinearSegmentedColormap

    trace, columns, rows = figure.data[0], figure.layout.xaxis, figure.layout.yaxis
    values = np.asarray(trace.z, float)
    cells = axes.pcolormesh(
        *(np.arange(size + 1) - 0.5 for size in values.shape[::-1]),
        values,
        cmap=LinearSegmentedColormap.from_list("scale", list(trace.colorscale or SEQUENTIAL)),
        vmin=trace.zmin,
        vmax=trace.zmax,
        edgecolors="white",
        linewidth=0.5,
    )
    luminance = np.power(cells.to_rgba(values)[..., :3], 2.2) @ [0.21, 0.72, 0.07]
    texts = np.array(trace.text or [[]], str)
    for row, column in np.argwhere(texts != ""):
        text, colour = texts[row, column], "black" if luminance[row, column] > 0.179 else "white"
        axes.text(column, row, text, ha="center", va="center", color=colour, in_layout=False)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    turned = {"rotation": -columns.tickangle, "ha": "right" if columns.tickangle > 0 else "center"}
    axes.set_xticks(columns.tickvals, map(_text, columns.ticktext), **turned)
    axes.set_yticks(rows.tickvals, map(_text, rows.ticktext))
    scale = _text(trace.colorbar.title.text)
    bar = axes.figure.colorbar(cells, location="bottom", aspect=30, pad=0.02, label=scale)
    bar.outline.set_visible(False)


def _map(axes: Any, figure: go.Figure) -> None:
    axes.set_axis_off()
    for trace in figure.data:
        if trace.opacity == 0:  # labels laid out for another width
            continue
        if trace.mode == "lines":
            x, y = np.array([trace.x, trace.y], float)
            axes.plot(x, y, color=trace.line.color, linewidth=0.6, zorder=0)
        else:
            (_dots if trace.mode == "markers" else _labels)(axes, trace)
    if figure.layout.showlegend:
        axes.figure.legend(loc="outside lower center", ncols=4, frameon=False)


def _dots(axes: Any, trace: Any) -> None:
    marker = trace.marker
    for x, y, size, colour, symbol in np.broadcast(
        *np.array([trace.x, trace.y], float), marker.size, marker.color, marker.symbol
    ):
        axes.plot(
            x,
            y,
            "D" if "diamond" in symbol else "o",
            markersize=size * _POINTS_PER_PIXEL,
            color=colour,
            fillstyle="none" if "open" in symbol else "full",
            label=trace.name,
        )


def _labels(axes: Any, trace: Any) -> None:
    for x, y, text, place, size in zip(
        trace.x, trace.y, trace.text, trace.textposition, trace.marker.size, strict=True
    ):
        up = ("top" in place) - ("bottom" in place)
        right = ("right" in place) - ("left" in place)
        away = size * _POINTS_PER_PIXEL / 2 + 1
        axes.annotate(
            _text(text),
            (x, y),
            (away * right, away * up),
            textcoords="offset points",
            ha=("center", "left", "right")[right],
            va=("center", "bottom", "top")[up],
            weight="bold" if text.startswith("<b>") else "normal",
        )


def _text(markup: str) -> str:
    return re.sub(r"[\x00-\x1f]", "", html.unescape(re.sub(r"<[^>]*>", "", markup)))
