"""Scores with their spread, and a confusion matrix."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from ..classify.estimators import Model
from ..classify.scores import Score
from .heatmap import Grid, heatmap
from .style import CATEGORIES, LABEL_SIZE, MUTED, labelled_axis

MOST_CLASSES_DRAWN = 12
_COLOURS = dict(zip(Model, CATEGORIES, strict=False))
_SYMBOLS = {"accuracy": "circle", "macro F1": "diamond-open"}


def score_chart(rows: Mapping[str, Sequence[Score]], font: int = LABEL_SIZE) -> go.Figure:
    """Every row has the same models. A mark is the score; its line spans the folds' scores."""
    by_model = list(zip(*rows.values(), strict=True))
    task = by_model[0][0].task
    series = [(scores, measure) for scores in by_model for measure in _SYMBOLS]
    step = 1 / (len(series) + 1.2)
    traces = [
        _marks(scores, measure, (at - (len(series) - 1) / 2) * step, font)
        for at, (scores, measure) in enumerate(series)
    ]
    top, bottom = -0.5, len(rows) - 0.5
    lowest = min(min(np.subtract(each["x"], each["error_x"]["arrayminus"])) for each in traces)
    start = max(0, np.floor(min(lowest, task.baseline_macro_f1) * 5 - 0.05) / 5)
    figures = [_figures(trace, font) for trace in traces]
    models = [scores[0].method.model for scores in by_model]
    keys = [
        *(_key(model.label, _COLOURS[model], "square") for model in models),
        *(_key(name[0].upper() + name[1:], MUTED, symbol) for name, symbol in _SYMBOLS.items()),
    ]
    lines = [
        _line([task.baseline_accuracy] * 2, [top, bottom], "dash", "Baseline accuracy"),
        _line([task.baseline_macro_f1] * 2, [top, bottom], "dot", "Baseline macro F1"),
        *(_line([start, 1], [row + 0.5] * 2) for row in range(len(rows) - 1)),
    ]
    ticks = np.arange(start, 1.01, 0.2).tolist()
    layout = {
        "height": round(len(rows) * (font + 3) / step) + 140,
        "font": {"size": font},
        "margin": {"l": 4, "r": 5 * font, "t": 4, "b": 30},
        "legend": {
            "orientation": "h",
            "y": 1.01,
            "yanchor": "bottom",
            "maxheight": 1,  # on a phone it is a column, which Plotly would cut at half the height
            "itemclick": False,
            "itemdoubleclick": False,
        },
        "xaxis": {
            "range": [start - 0.02, 1.02],
            "tickvals": ticks,
            "ticktext": [f"{tick:.0%}" for tick in ticks],
            "tickfont": {"size": font},
            "tickangle": 0,
            "showgrid": False,
            "zeroline": False,
            "fixedrange": True,
        },
        "yaxis": labelled_axis(list(rows), range=[bottom, top], tickfont={"size": font + 1}),
        "dragmode": False,
    }
    return go.Figure({"data": [*keys, *lines, *traces, *figures], "layout": layout})


def _marks(scores: Sequence[Score], measure: str, shift: float, font: int) -> dict[str, Any]:
    accuracy, model = measure == "accuracy", scores[0].method.model
    values = np.array([score.accuracy if accuracy else score.macro_f1 for score in scores])
    folds = np.array([score.fold_accuracy if accuracy else score.fold_macro_f1 for score in scores])
    lows, highs = folds.min(axis=1), folds.max(axis=1)
    return {
        "type": "scatter",
        "mode": "markers",
        "showlegend": False,
        "x": values.tolist(),
        "y": (np.arange(len(scores)) + shift).tolist(),
        "marker": {
            "color": _COLOURS[model],
            "symbol": _SYMBOLS[measure],
            "size": font - 2,
            "line": {"width": 0 if accuracy else 2},
        },
        "error_x": {
            "array": np.maximum(highs - values, 0).tolist(),
            "arrayminus": np.maximum(values - lows, 0).tolist(),
            "color": _COLOURS[model],
            "thickness": 1.5,
            "width": 0,
        },
        "hovertext": [
            f"{model.label}, {measure}: {value:.1%}<br>folds from {low:.1%} to {high:.1%}"
            for value, low, high in zip(values, lows, highs, strict=True)
        ],
        "hoverinfo": "text",
    }


def _key(name: str, colour: str, symbol: str) -> dict[str, Any]:
    """An entry of the legend: colour is the model, and shape the measure."""
    marker = {"color": colour, "symbol": symbol, "size": 10}
    return {
        "type": "scatter",
        "mode": "markers",
        "x": [None],
        "y": [None],
        "name": name,
        "marker": marker,
    }


def _figures(marks: dict[str, Any], font: int) -> dict[str, Any]:
    """The marks' values, as a column beside the plot."""
    return {
        "type": "scatter",
        "mode": "text",
        "x": [1.02] * len(marks["x"]),
        "y": marks["y"],
        "text": [f"\u2002{value:.1%}" for value in marks["x"]],
        "textposition": "middle right",
        "textfont": {"size": font},
        "cliponaxis": False,
        "hoverinfo": "skip",
        "showlegend": False,
    }


def _line(x: list[float], y: list[float], dash: str = "", name: str = "") -> dict[str, Any]:
    style = {"color": MUTED, "dash": dash, "width": 1.5} if dash else {"color": MUTED, "width": 0.4}
    return {
        "type": "scatter",
        "mode": "lines",
        "x": x,
        "y": y,
        "line": style,
        "name": name,
        "showlegend": bool(name),
        "hoverinfo": "skip",
    }


def confusion_chart(score: Score, font: int = LABEL_SIZE) -> go.Figure:
    """The commonest classes: true ones down the side, and the model's answers along the top."""
    names = tuple(score.task.classes[:MOST_CLASSES_DRAWN])
    cells = score.confusion[: len(names), : len(names)].astype(float)
    titles = f"True {score.task.label_column}", "The model's answer"
    return heatmap(Grid(names, names, 390, font, titles), cells, "documents")
