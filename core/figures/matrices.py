"""The four weightings of a slice. Terms run down the side, so that they read horizontally."""

import plotly.graph_objects as go

from ..matrices.slices import Slice
from ..matrices.weights import Weighting
from .heatmap import Grid, heatmap

SCALES = {
    Weighting.BINARY: "present",
    Weighting.COUNT: "occurrences",
    Weighting.TF: "term frequency",
    Weighting.TFIDF: "TF-IDF weight",
}


def matrix_heatmap(shown: Slice, weighting: Weighting, grid: Grid) -> go.Figure:
    scale = SCALES[weighting]
    if shown.of_groups:
        scale = "share of documents" if weighting == Weighting.BINARY else f"mean {scale}"
    return heatmap(grid, shown.values[weighting].T, scale)
