"""Laying vectors flat, for the map of words and that of documents, and what the picture keeps."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .algebra import centred, one_thread
from .options import Projection

_NO_SPREAD = 1e-9


@dataclass(frozen=True, eq=False, repr=False)
class Flat:
    places: Floats
    """An x and a y for each vector."""
    projection: Projection
    """The one that was used: a handful of vectors always gets PCA."""
    variance: tuple[float, float] | None
    """For PCA, the share of the variance along each axis."""


def flatten(
    vectors: Floats, projection: Projection, fewest: int, tsne: Callable[[Floats, Floats], Floats]
) -> Flat:
    """`tsne` needs `fewest` vectors, and is given them with PCA's picture to start from."""
    with one_thread():
        axes, variance = principal_axes(vectors)
        places: Floats = centred(vectors) @ axes
        if projection == Projection.PCA or len(vectors) < fewest or places.std() < _NO_SPREAD:
            return Flat(places, Projection.PCA, variance)
        places = centred(tsne(vectors, places / places.std() * 1e-4))
        # Its direction means nothing, so it lies along the width of the page.
        return Flat(places @ principal_axes(places)[0], Projection.TSNE, None)


def principal_axes(vectors: Floats) -> tuple[Floats, tuple[float, float]]:
    """PCA: the two directions in which the vectors differ most, and their shares of variance."""
    if vectors.shape[1] < 2 or np.ptp(vectors, axis=0).max() < _NO_SPREAD:
        return np.eye(vectors.shape[1], 2), (0, 0)
    _, lengths, axes = np.linalg.svd(centred(vectors), full_matrices=False)
    across, up = (lengths[:2] ** 2 / np.square(lengths).sum()).tolist()
    # Either way along an axis would do. Its largest part is made positive, so that one is chosen.
    signs = np.sign(axes[[0, 1], np.abs(axes[:2]).argmax(axis=1)])
    return axes[:2].T * signs, (across, up)


def neighbours_kept(cosines: Floats, probes: Ints, places: Floats, most: int) -> float | None:
    """The share of each probe's nearest that are nearest in the picture too.

    `cosines` has a row for each probe and a column for each place.
    """
    from scipy.spatial import KDTree

    if (count := min(most, len(places) // 4)) < 2:
        return None
    cosines = np.where(probes[:, None] == np.arange(len(places)), -1, cosines)
    # One that ties with the last of the nearest is one of them, unless it has nothing in common.
    least = np.maximum(np.sort(cosines, axis=1)[:, [-count]] - 1e-9, 1e-9)
    drawn = KDTree(places).query(places[probes], count + 1)[1]
    found = (np.take_along_axis(cosines, drawn, axis=1) >= least).sum(axis=1)
    possible = np.minimum((cosines >= least).sum(axis=1), count)
    return float(np.minimum(found, count).sum() / possible.sum()) if possible.any() else None
