"""Which words go on a map, where each stands, and which belong together."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, largest
from .algebra import centred, nearest, one_thread, overlap, unit
from .options import Projection
from .words import WordVectors

MOST_MAPPED = 200
USUAL_MAPPED = 110
_CLUSTERS = 8
_COMPANIONS = 5
_FAMILIAR_WORDS = 1500
_FEWEST_FOR_TSNE = 8


@dataclass(frozen=True, eq=False, repr=False)
class WordMap:
    terms: list[str]
    rows: Ints
    """Their places among the vectors."""
    places: Floats
    """An x and a y for each."""
    clusters: Ints
    """Found in the full space, and numbered by their first word."""
    projection: Projection
    """The one that was used: a handful of words always gets PCA."""
    variance: tuple[float, float] | None
    """For PCA, the share of the variance along each axis."""
    kept: float | None
    """The share of each word's nearest mapped words that are also nearest on the map."""


def words_to_map(words: WordVectors, most: int = USUAL_MAPPED) -> list[str]:
    """The commonest of the user's words, then their closest neighbours until the map is full."""
    own = np.flatnonzero(words.own_counts)
    own = own[largest(words.own_counts[own], len(own))].tolist()
    worded = [row for row in own if any(map(str.isalpha, words.words[row]))]
    own = worded if len(worded) > 2 else own
    if len(words.words) <= most:
        return [words.words[row] for row in dict.fromkeys([*own, *range(len(words.words))])]
    chosen = own[: most * 2 // 3]
    familiar = [
        row
        for row in words.candidates[:_FAMILIAR_WORDS].tolist()
        if any(map(str.isalpha, words.words[row])) and row not in chosen
    ]
    cosines = unit(words.array[chosen]) @ unit(words.array[familiar]).T
    each = max(_COMPANIONS, 30 // len(chosen))
    close = np.argsort(-cosines, axis=1, kind="stable")[:, :each]
    order = largest(np.take_along_axis(cosines, close, axis=1).ravel(), close.size)
    added = [familiar[at] for at in close.ravel()[order]]
    return [words.words[row] for row in dict.fromkeys([*chosen, *added, *own])][:most]


def map_words(
    words: WordVectors, terms: list[str] | None = None, projection: Projection = Projection.TSNE
) -> WordMap:
    terms = (terms or words_to_map(words))[:MOST_MAPPED]
    rows = words.rows(terms)
    vectors = unit(words.array[rows]).astype(np.float64)
    axes, variance = principal_axes(vectors)
    places = centred(vectors) @ axes
    if projection == Projection.TSNE and len(terms) >= _FEWEST_FOR_TSNE:
        places = _tsne(vectors, places)
        shown = None
    else:
        projection, shown = Projection.PCA, variance
    return WordMap(
        terms, rows, places, clusters(vectors), projection, shown, _kept(vectors, places)
    )


def principal_axes(vectors: Floats) -> tuple[Floats, tuple[float, float]]:
    """PCA: the two directions in which the vectors differ most, and their shares of variance."""
    with one_thread():
        _, spreads, axes = np.linalg.svd(centred(vectors), full_matrices=False)
    shares = np.append(spreads**2 / max((spreads**2).sum(), 1e-12), 0)
    axes = np.vstack([axes, np.zeros_like(axes[0])])[:2]
    # Either sign is a solution, so one is fixed.
    axes *= np.sign(axes[[0, 1], np.abs(axes).argmax(axis=1)])[:, None]
    return axes.T, (float(shares[0]), float(shares[1]))


def clusters(vectors: Floats) -> Ints:
    from scipy.cluster.hierarchy import fcluster, linkage

    count = min(_CLUSTERS, len(vectors) // 4)
    if count < 2:
        return np.zeros(len(vectors), int)
    found = fcluster(linkage(unit(vectors), "ward"), count, "maxclust").tolist()
    numbers = {cluster: number for number, cluster in enumerate(dict.fromkeys(found))}
    return np.array([numbers[cluster] for cluster in found])


def _tsne(vectors: Floats, start: Floats) -> Floats:
    from sklearn.manifold import TSNE

    tsne = TSNE(
        perplexity=min(15, (len(vectors) - 1) / 3),
        early_exaggeration=4,
        learning_rate=max(5, len(vectors) / 8),
        max_iter=500,
        init=start / max(start.std(), 1e-12) * 1e-4,
        method="exact",
    )
    with one_thread():
        places = centred(tsne.fit_transform(vectors).astype(np.float64))
    # Its direction means nothing, so it lies along the width of the page.
    return places @ principal_axes(places)[0]


def _kept(vectors: Floats, places: Floats) -> float | None:
    count = min(5, len(vectors) // 4)
    if count < 2:
        return None
    distances = np.linalg.norm(places[:, None] - places, axis=2)
    np.fill_diagonal(distances, np.inf)
    drawn = np.argsort(distances, axis=1, kind="stable")[:, :count]
    return float(overlap(nearest(vectors, np.arange(len(vectors)), count), drawn).mean() / count)
