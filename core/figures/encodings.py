"""Hashed counts, one-hot rows and looked-up vectors, as heatmaps."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from ..arrays import Floats, Ints
from .heatmap import Grid, heatmap
from .style import LABEL_SIZE

_WIDTH = 400
"""About a phone's, so that labels are laid out for the narrowest case."""


def bucket_heatmap(
    buckets: Sequence[str], documents: Sequence[str], values: Floats, font: int = LABEL_SIZE
) -> go.Figure:
    """`values` is documents by buckets; buckets run down the side."""
    grid = Grid(tuple(buckets), tuple(documents), _WIDTH, font)
    return heatmap(grid, values.T, "hashed count", diverging=bool((values < 0).any()))


def one_hot_heatmap(
    words: Sequence[str], ids: Ints, values: Ints, font: int = LABEL_SIZE
) -> go.Figure:
    grid = Grid(tuple(words), tuple(map(str, ids.tolist())), _WIDTH, font)
    return heatmap(grid, values.astype(float), "1 in the column of the word's id")


def embedding_heatmap(words: Sequence[str], values: Floats, font: int = LABEL_SIZE) -> go.Figure:
    dimensions = tuple(map(str, np.arange(values.shape[1]) + 1))
    return heatmap(Grid(tuple(words), dimensions, _WIDTH, font), values, "value", diverging=True)
