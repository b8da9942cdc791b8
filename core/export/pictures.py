"""Figures as PNG and SVG. Plotly needs a browser for that, so Matplotlib redraws them.

It reads the parts of Plotly that this package uses: heatmaps, points, lines, bars and annotations.
"""

import html
import re
import warnings
from functools import partial
from typing import Any, BinaryIO

import numpy as np
import plotly.graph_objects as go

from ..figures.style import CATEGORIES, LABEL_SIZE, SEQUENTIAL
from .files import Export

_POINTS_PER_PIXEL = 0.72
_ANCHORS = {"middle": "center", "auto": "center", None: "center"}
_SYMBOLS = {"diamond": "D", "square": "s", "star": "*", "triangle": "^", "x": "X", "cross": "P"}


def picture_exports(stem: str, figure: go.Figure) -> list[Export]:
    return [
        Export(f"{stem}.{kind}", partial(write_picture, figure, kind)) for kind in ("png", "svg")
    ]


def write_picture(figure: go.Figure, kind: str, file: BinaryIO) -> None:
    from matplotlib.figure import Figure

    layout = figure.layout
    cells = next((trace.z for trace in figure.data if trace.type == "heatmap"), None)
    width = layout.width or (900 if cells is None else min(1200, 200 + 70 * len(cells[0])))
    picture = Figure((width / 100, (layout.height or 450) / 100 + 0.3), layout="constrained")
    axes = picture.add_subplot()
    seen = (trace for trace in figure.data if trace.opacity is None or trace.opacity > 0.01)
    for index, trace in enumerate(seen):
        draw = {"heatmap": _heatmap, "bar": _bars}.get(trace.type, _points)
        draw(axes, trace, CATEGORIES[index % len(CATEGORIES)])
    for annotation in layout.annotations:
        _annotate(axes, annotation)
    _axis(axes.xaxis, axes.set_xlim, layout.xaxis)
    _axis(axes.yaxis, axes.set_ylim, layout.yaxis)
    axes.spines[:].set_visible(False)
    handles, names = axes.get_legend_handles_labels()
    if names and layout.showlegend is not False:
        legend = picture.legend(handles, names, loc="outside lower center", ncols=4, frameon=False)
        for text in legend.get_texts():
            text.set(parse_math=False, size=_size(None))
    with warnings.catch_warnings():
        # A missing glyph's warning would put a piece of the user's text in the log.
        warnings.simplefilter("ignore")
        picture.savefig(file, format=kind, dpi=300)


def _heatmap(axes: Any, trace: Any, _: str) -> None:
    from matplotlib.colors import LinearSegmentedColormap

    values = np.asarray(trace.z, float)
    stops = [(at, _colour(colour)) for at, colour in trace.colorscale or SEQUENTIAL]
    cells = axes.pcolormesh(
        *(np.arange(size + 1) - 0.5 for size in values.shape[::-1]),
        values,
        cmap=LinearSegmentedColormap.from_list("scale", stops),
        vmin=trace.zmin,
        vmax=trace.zmax,
        edgecolors="white",
        linewidth=0.5,
    )
    for (row, column), text in np.ndenumerate(trace.text if trace.texttemplate else []):
        dark = np.dot(cells.to_rgba(values[row, column])[:3], [0.3, 0.59, 0.11]) < 0.5
        style = _text_style(trace.textfont, "white" if dark else "black")
        axes.text(column, row, _text(text), ha="center", va="center", **style)
    if trace.showscale is not False:
        bar = axes.figure.colorbar(cells, ax=axes, location="bottom", aspect=30, pad=0.02)
        bar.set_label(_text(trace.colorbar.title.text), **_text_style(None))
        bar.ax.tick_params(labelsize=_size(None))
        bar.outline.set_visible(False)


def _points(axes: Any, trace: Any, default: str) -> None:
    if trace.x is None:
        return
    x, y, mode = np.asarray(trace.x, float), np.asarray(trace.y, float), trace.mode or "markers"
    marker = trace.marker
    sizes = np.broadcast_to(6 if marker.size is None else marker.size, len(x)) * _POINTS_PER_PIXEL
    if "lines" in mode:
        dashes = {None: "-", "dot": ":"}.get(trace.line.dash, "--")
        name = None if "markers" in mode else _legend_name(trace)
        axes.plot(
            x,
            y,
            dashes,
            color=_colour(trace.line.color or default),
            linewidth=0.6,
            zorder=0,
            label=name,
        )
    if "markers" in mode and not np.array_equal(marker.opacity, 0):
        colours = np.broadcast_to(default if marker.color is None else marker.color, len(x))
        symbols = np.broadcast_to(marker.symbol or "circle", len(x))
        for symbol in np.unique(symbols):
            has, hollow = symbols == symbol, symbol.endswith("open")
            colour = _colour(colours[has])
            has &= np.isfinite(x)  # a legend's entry has no place
            axes.scatter(
                x[has],
                y[has],
                sizes[has] ** 2 if has.any() else sizes[0] ** 2,
                marker=_SYMBOLS.get(symbol.split("-")[0], "o"),
                facecolors="none" if hollow else colour,
                edgecolors=colour if hollow else "none",
                alpha=None if np.ndim(marker.opacity) or marker.opacity == 1 else marker.opacity,
                label=_legend_name(trace),
            )
    _error_bars(axes, trace, x, y)
    if "text" in mode:
        _labels(axes, trace, sizes / 2 + 1)


def _labels(axes: Any, trace: Any, distances: Any) -> None:
    places = np.broadcast_to(trace.textposition or "middle center", len(distances))
    for x, y, text, place, away in zip(
        trace.x, trace.y, trace.text, places, distances, strict=True
    ):
        up = ("top" in place) - ("bottom" in place)
        right = ("right" in place) - ("left" in place)
        axes.annotate(
            _text(text),
            (x, y),
            (away * right, away * up),
            textcoords="offset points",
            ha=("center", "left", "right")[right],
            va=("center", "bottom", "top")[up],
            weight="bold" if text.startswith("<b>") else "normal",
            **_text_style(trace.textfont),
        )


def _bars(axes: Any, trace: Any, default: str) -> None:
    colour = _colour(default if trace.marker.color is None else trace.marker.color)
    draw, data = (
        (axes.barh, (trace.y, trace.x))
        if trace.orientation == "h"
        else (axes.bar, (trace.x, trace.y))
    )
    bars = draw(*data, trace.width or 0.8, color=colour, label=_legend_name(trace))
    if trace.text is not None:
        axes.bar_label(bars, list(map(_text, trace.text)), padding=2, **_text_style(trace.textfont))
    _error_bars(axes, trace, trace.x, trace.y)


def _error_bars(axes: Any, trace: Any, x: Any, y: Any) -> None:
    def spread(error: Any) -> Any:
        return error.array if error.arrayminus is None else [error.arrayminus, error.array]

    if trace.error_x.array is not None or trace.error_y.array is not None:
        axes.errorbar(x, y, spread(trace.error_y), spread(trace.error_x), "none", "gray", 0.8)


def _annotate(axes: Any, note: Any) -> None:
    coordinates = tuple(
        "data" if ref in (None, "x", "y") else "axes fraction" for ref in (note.xref, note.yref)
    )
    if note.showarrow and note.axref == "x":
        start, unit = (note.ax, note.ay), "data"
    else:
        pixels = (note.xshift or 0) + (note.ax or 0), (note.yshift or 0) - (note.ay or 0)
        start, unit = tuple(np.multiply(pixels, _POINTS_PER_PIXEL)), "offset points"
    arrow = {
        "arrowstyle": "->" if note.arrowhead else "-",
        "color": _colour(note.arrowcolor or "gray"),
    }
    axes.annotate(
        _text(note.text),
        (note.x, note.y),
        start,
        coordinates,
        unit,
        arrow if note.showarrow else None,
        ha=_ANCHORS.get(note.xanchor, note.xanchor),
        va=_ANCHORS.get(note.yanchor, note.yanchor),
        **_text_style(note.font),
    )


def _axis(axis: Any, set_range: Any, layout: Any) -> None:
    if layout.type == "log":
        axis.axes.set(**{f"{axis.axis_name}scale": "log"})
    elif layout.range:
        set_range(*layout.range)
    if layout.autorange == "reversed":
        axis.set_inverted(True)
    if layout.side == "top":
        axis.tick_top()
    axis.set_tick_params(length=0, labelsize=_size(layout.tickfont))
    if layout.visible is False or layout.showticklabels is False:
        axis.set_ticks([])
    elif layout.ticktext is not None:
        labels = map(_text, layout.ticktext)
        axis.set_ticks(
            layout.tickvals, list(labels), rotation=-(layout.tickangle or 0), parse_math=False
        )
    axis.set_label_text(_text(layout.title.text), **_text_style(None))


def _legend_name(trace: Any) -> str | None:
    # Matplotlib hides a name that starts with an underscore.
    return f" {_text(trace.name)}" if trace.name and trace.showlegend is not False else None


def _text(markup: str | None) -> str:
    text = html.unescape(re.sub(r"<[^>]*>", "", str(markup or "").replace("<br>", "\n")))
    return re.sub(r"[\x00-\x09\x0b-\x1f]", "", text)


def _text_style(font: Any, colour: str = "#1B2430") -> dict[str, Any]:
    own = font is not None and isinstance(font.color, str)
    return {
        "size": _size(font),
        "color": _colour(font.color) if own else colour,
        "parse_math": False,
    }


def _size(font: Any) -> float:
    # Matplotlib's typeface is wider than the browser's, and labels must not come to overlap.
    return 0.88 * _POINTS_PER_PIXEL * float(np.mean(getattr(font, "size", None) or LABEL_SIZE))


def _colour(colour: Any) -> Any:
    if not isinstance(colour, str):
        return [_colour(each) for each in colour]
    if not colour.startswith("rgb"):
        return colour
    red, green, blue, *alpha = map(float, re.findall(r"[\d.]+", colour))
    return (red / 255, green / 255, blue / 255, *alpha)
