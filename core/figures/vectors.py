"""Figures about word vectors."""

from typing import Any

import numpy as np
import plotly.graph_objects as go

from ..arrays import Floats
from ..messages import counted
from ..vectors.learning import Film
from ..vectors.maps import WordMap
from ..vectors.words import WordVectors
from .heatmap import Grid, heatmap
from .scatter import Dots, dot_traces, labelled_scatter
from .style import CATEGORIES, DIVERGING, LABEL_SIZE, MAP_HEIGHT, MUTED, labelled_axis, plain

_OWN, _BORROWED, _RARE = "circle", "circle-open", "diamond-open"
_KEY = {_OWN: "your words", _BORROWED: "built-in reports", _RARE: "too few examples"}


def map_figure(
    words: WordVectors, shown: WordMap, font: int = LABEL_SIZE, height: int = MAP_HEIGHT
) -> go.Figure:
    """Colour is the cluster, and size the number of examples."""
    counts, own = words.counts[shown.rows], words.own_counts[shown.rows]
    symbols = np.where(words.rare[shown.rows], _RARE, np.where(own, _OWN, _BORROWED)).tolist()
    notes = [
        counted(count, "example") + f", {mine:,} in your documents" * words.reference
        for count, mine in zip(counts.tolist(), own.tolist(), strict=True)
    ]
    dots = Dots(
        shown.places,
        shown.terms,
        shown.clusters,
        5 + 10 * np.sqrt(counts / max(int(counts.max()), 20)),
        symbols,
        (own > 0) & words.reference,
        notes,
    )
    key = {symbol: name for symbol, name in _KEY.items() if symbol in symbols}
    height = min(height, 240 + 12 * len(shown.terms))
    return labelled_scatter(dots, height, font, None if list(key) == [_OWN] else key)


def analogy_figure(terms: list[str], places: Floats, font: int = LABEL_SIZE) -> go.Figure:
    """`terms` are a, b, c and then the answers, best first."""
    order = np.arange(len(terms))
    groups = np.select([order < 2, order < 4], [0, 1], len(CATEGORIES) - 1)
    arrows = places[:4].reshape(2, 2, 2)
    sizes = np.where(order < 4, 11.0, 7.0)
    dots = Dots(places, terms, groups, sizes, bold=order < 4, lines=arrows)
    room = np.ptp(places, axis=0) * 0.12
    figure = labelled_scatter(dots, 340, font + 2, extent=np.vstack([places - room, places + room]))
    for colour, (start, end) in zip(CATEGORIES, arrows, strict=False):
        figure.add_annotation(
            x=end[0], y=end[1], ax=start[0], ay=start[1], axref="x", ayref="y", text="",
            showarrow=True, arrowhead=2, arrowwidth=2, arrowcolor=colour, standoff=8,
            startstandoff=8,
        )  # fmt: skip
    return figure


def axis_figure(
    ends: tuple[str, str], terms: list[str], leanings: Floats, font: int = LABEL_SIZE
) -> go.Figure:
    order = np.argsort(leanings, kind="stable")
    values = leanings[order].tolist()
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "y": list(range(len(terms))),
        "marker": {"color": [DIVERGING[2 if value > 0 else 0][1] for value in values]},
        "hovertemplate": "%{x:.2f}<extra></extra>",
    }
    reach = 1.05 * max(float(np.abs(leanings).max()), 0.01)
    ticks: dict[str, Any] = {"tickfont": {"size": font}, "automargin": True}
    start, end = (plain(term, 20) for term in ends)
    layout = {
        "height": 70 + (font + 10) * len(terms),
        "margin": {"l": 0, "r": 8, "t": 0, "b": 0},
        "xaxis": ticks
        | {
            "range": [-reach, reach],
            "side": "top",
            "fixedrange": True,
            "title": {"text": f"← nearer <b>{start}</b> · nearer <b>{end}</b> →"},
        },
        "yaxis": labelled_axis([terms[at] for at in order], **ticks),
        "showlegend": False,
    }
    return go.Figure({"data": [bars], "layout": layout})


def similarity_figure(terms: list[str], cosines: Floats, font: int = LABEL_SIZE) -> go.Figure:
    # Laid out for a phone, so that the labels fit everywhere.
    grid = Grid(tuple(terms), tuple(terms), 350, font)
    return heatmap(grid, cosines, "cosine", diverging=True)


def strips_figure(terms: list[str], vectors: Floats, font: int = LABEL_SIZE) -> go.Figure:
    """A row a word, and a coloured cell for each of its numbers."""
    peak = float(np.quantile(np.abs(vectors), 0.99)) or 1.0
    cells = {
        "type": "heatmap",
        "z": np.round(vectors.astype(float), 4).tolist(),
        "zmin": -peak,
        "zmax": peak,
        "ygap": 3,
        "colorscale": DIVERGING,
        "meta": {"scale": "diverging"},
        "hovertemplate": "dimension %{x}: %{z:.3f}<extra></extra>",
        "colorbar": {"thickness": 8, "outlinewidth": 0, "tickfont": {"size": font - 1}},
    }
    ticks: dict[str, Any] = {"tickfont": {"size": font}, "automargin": True}
    layout = {
        "height": 70 + (font + 10) * len(terms),
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "xaxis": ticks | {"title": {"text": "dimension, counted from 0"}, "fixedrange": True},
        "yaxis": labelled_axis(terms, 17, range=[len(terms) - 0.5, -0.5], **ticks),
    }
    return go.Figure({"data": [cells], "layout": layout})


def film_figure(film: Film, epoch: int, font: int = LABEL_SIZE) -> go.Figure:
    """Shows one epoch. Its button plays them all."""
    height, extent = 420, film.places.reshape(-1, 2)
    scenes = [Dots(places, film.terms, film.groups) for places in film.places]

    def caption(at: int) -> dict[str, Any]:
        corner = {"xref": "paper", "yref": "paper", "x": 1, "y": 1, "showarrow": False}
        text = f"After {counted(at, 'epoch')}" if at else "The random start"
        return {"annotations": [corner | {"text": text, "yanchor": "bottom"}]}

    figure = labelled_scatter(scenes[epoch], height, font, extent=extent)
    figure.frames = [
        {"data": dot_traces(scene, height, font, extent), "layout": caption(at)}
        for at, scene in enumerate(scenes)
    ]
    pace = {"frame": {"duration": 550}, "transition": {"duration": 400}, "mode": "immediate"}
    button = {"label": "▶ Play", "method": "animate", "args": [None, pace]}
    place = {"x": 0, "xanchor": "left", "y": 1, "yanchor": "bottom", "pad": {"l": 2}}
    menu = place | {"type": "buttons", "buttons": [button], "bordercolor": MUTED}
    menu |= {"bgcolor": "#F1F4F8", "font": {"color": "#1B2430"}}
    figure.update_layout(caption(epoch), updatemenus=[menu], height=height + 40, margin_t=40)
    return figure
