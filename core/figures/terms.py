"""The commonest terms as bars, and distinctive terms as a labelled scatter plot."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from ..arrays import Floats, Ints
from ..terms.distinctive import Contrast
from .bars import term_bars
from .scatter import Dots, labelled_scatter
from .style import CATEGORIES, LABEL_SIZE, MAP_HEIGHT, MUTED, plain

_LABELLED_A_SIDE = 14
_STRONGEST = 300
_MOST_DOTS = 1200
_FIRST, _SECOND, _NEITHER = 0, 5, 7
_AXIS = 48


def frequency_bars(
    terms: Sequence[str], counts: Sequence[int], title: str, font: int = LABEL_SIZE
) -> go.Figure:
    """A click reports the bar's place as its y."""
    figure = term_bars(list(zip(terms, counts, strict=True)), title, font)
    figure.update_xaxes(showticklabels=False, showgrid=False)
    return figure.update_traces(
        text=[f"{count:,}" for count in counts],
        hovertext=[f"{plain(term, 60)}<br>{n:,}" for term, n in zip(terms, counts, strict=True)],
    )


def plotted_terms(contrast: Contrast) -> Ints:
    """The strongest of each side first. Of other terms with equal counts, one stands for all."""
    places = np.arange(len(contrast.terms))
    ends = np.column_stack([places, places[::-1]]).ravel()[:_STRONGEST]
    others = np.sort(np.unique(contrast.documents, axis=1, return_index=True)[1])
    thinned = others[:: 1 + len(others) // _MOST_DOTS]
    return np.array(list(dict.fromkeys([*ends.tolist(), *thinned.tolist()])))


def contrast_scatter(
    contrast: Contrast, font: int = LABEL_SIZE, height: int = MAP_HEIGHT
) -> go.Figure:
    """A click reports a place in `plotted_terms` as `customdata`."""
    shown = plotted_terms(contrast)
    z, (first, second) = contrast.z[shown], contrast.documents[:, shown]
    places = np.column_stack([np.log10(first + second), _height(z)])
    groups = np.where(contrast.significant[shown], np.where(z > 0, _FIRST, _SECOND), _NEITHER)
    terms = [contrast.terms[at] for at in shown]
    notes = [f"{a:.3g} against {b:.3g} in 1,000 terms" for a, b in contrast.rates[:, shown].T]
    top = slice(2 * _LABELLED_A_SIDE)
    # Room for the ticks on the left, and for the names of the sides above and below.
    low, high = np.minimum(places.min(axis=0), 0), np.maximum(places.max(axis=0), 0.3)
    spare = (high - low) * 0.06
    extent = np.array([low - spare, high + spare])
    dots = Dots(places[top], terms[top], groups[top], np.full(len(z[top]), 7.0), notes=notes[top])
    labelled = labelled_scatter(dots, height - _AXIS, font, extent=extent)

    rest = range(top.stop, len(shown))
    background = go.Scatter(
        x=places[top.stop :, 0].round(3).tolist(),
        y=places[top.stop :, 1].round(3).tolist(),
        mode="markers",
        marker={"color": [CATEGORIES[groups[at]] for at in rest], "size": 5},
        opacity=0.45,
        customdata=list(rest),
        hovertext=[f"<b>{plain(terms[at], 60)}</b><br>{notes[at]}" for at in rest],
        hoverinfo="text",
    )
    figure = go.Figure([background, *labelled.data], labelled.layout)
    steps = (1, 3) if high[0] < 3 else (1,)
    ticks = [step * 10**power for power in range(int(high[0]) + 1) for step in steps]
    ticks = [tick for tick in ticks if np.log10(tick) <= extent[1, 0]]
    shared = {"visible": True, "fixedrange": True, "showgrid": False, "tickfont": {"size": font}}
    figure.update_xaxes(
        shared,
        title={"text": "documents with the term", "font": {"size": font}, "standoff": 4},
        tickvals=np.log10(ticks).tolist(),
        ticktext=[f"{tick:,}" for tick in ticks],
        tickangle=0,
        zeroline=False,
    )
    figure.update_yaxes(shared, showticklabels=False, zeroline=True, zerolinecolor=MUTED)
    _inner_ticks(figure, low[1], high[1], font)
    for y, arrow, name in zip((1, 0), "↑↓", contrast.names, strict=True):
        figure.add_annotation(
            text=f"<b>{arrow} {plain(name, 28)}</b> (z-score)",
            x=0,
            y=y,
            xref="paper",
            yref="paper",
            xanchor="left",
            yanchor="top" if y else "bottom",
            xshift=34,
            showarrow=False,
            font={"size": font + 1},
        )
    return figure.update_layout(height=height, margin={"t": 0, "b": _AXIS})


def _height(z: Floats) -> Floats:
    """Even near 0 and logarithmic far from it, so that one extreme term cannot flatten all."""
    return np.arcsinh(z / 5)


def _inner_ticks(figure: go.Figure, low: float, high: float, font: int) -> None:
    """Inside the plot, because the labels of the dots are laid out for its full width."""
    sizes = [2, 5, 10, 20, 50, 100, 200, 500] if high - low > 1 else [0.5, 1, 2, 3, 4]
    ticks = np.array([0, *sizes, *np.negative(sizes)], float)
    for tick in ticks[(low <= _height(ticks)) & (_height(ticks) <= high)]:
        figure.add_annotation(
            text=f"{tick:zg}",
            x=0,
            y=_height(tick),
            xref="paper",
            xanchor="left",
            yanchor="bottom" if tick == 0 else "middle",
            showarrow=False,
            font={"size": font, "color": MUTED},
        )
