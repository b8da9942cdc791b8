"""Which words go on a map, where each stands, and which belong together."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import Floats, Ints, largest
from ..job_queue import BRIEF_WORK
from .algebra import nearest, one_thread, unit
from .flattening import Flat, flatten, neighbours_kept
from .options import Projection
from .tsne import exact_tsne
from .words import WordVectors

MOST_MAPPED = 200
USUAL_MAPPED = 140
_ROOMY = 80
_CLUSTERS = 8
_COMPANIONS = 5
_FAME = 0.12
_ELBOW_ROOM = 0.045
_FEWEST_FOR_TSNE = 8


@dataclass(frozen=True, eq=False, repr=False)
class WordMap(Flat):
    terms: list[str]
    rows: Ints
    """Their places among the vectors."""
    clusters: Ints
    """Found from the vectors and their places together, and numbered by their first word."""
    kept: float | None
    """The share of each word's nearest mapped words that are also nearest on the map."""


@one_thread()
def words_to_map(words: WordVectors, most: int = USUAL_MAPPED) -> list[str]:
    """The commonest of the user's words, and then close neighbours of theirs."""
    own: Ints = np.flatnonzero(words.own_counts)
    own = own[largest(words.own_counts[own], len(own))]
    if len(words.words) <= most:
        return [words.words[row] for row in dict.fromkeys([*own, *range(len(words.words))])]
    own = _worded(words, own)
    chosen = own[: most * 5 // 6]
    others = np.setdiff1d(_worded(words, words.familiar), chosen)
    mine = unit(words.array[chosen])
    cosines = mine @ unit(words.array[others]).T
    close = np.argsort(-cosines, axis=1, kind="stable")[:, : max(_COMPANIONS, 30 // len(chosen))]
    # Company goes first to the words that would stand alone, and is better if well known.
    company = np.sort(mine @ mine.T, axis=1)[:, -3:-1].sum(axis=1, keepdims=True) / 2
    gains = np.take_along_axis(cosines, close, axis=1) - company
    gains += _FAME * np.log(words.counts[others[close]])
    added = others[close.ravel()[largest(gains.ravel(), close.size)]]
    most = min(most, max(_ROOMY, 2 * len(chosen)))
    return [words.words[row] for row in dict.fromkeys([*chosen, *added, *own])][:most]


def most_distinctive(words: WordVectors, terms: list[str]) -> str:
    """A word worth showing first: common in the documents, and not just as common elsewhere."""
    rows = words.rows(terms)
    score = words.own_counts[rows].astype(float) ** 2 / words.counts[rows]
    return terms[int(np.argmax(np.where(words.rare[rows], 0, score)))]


def families(words: WordVectors, terms: list[str], count: int, size: int) -> list[list[str]]:
    """A few tight groups among `terms` that are unlike each other, each around a user's word."""
    if len(terms) <= size * count:
        return [terms]
    rows = words.rows(terms)
    heads = rows[words.own_counts[rows] > 0]
    members = np.column_stack([heads, np.sort(nearest(words.array, heads, size - 1, rows))])
    centres = unit(words.array[members]).mean(axis=1)
    chosen: list[int] = []
    for at in largest(np.linalg.norm(centres, axis=1), len(members)).tolist():
        apart = (unit(centres[chosen]) @ unit(centres[at]) < 0.5).all()
        if apart and not np.isin(members[at], members[chosen]).any():
            chosen.append(at)
    return [[words.words[row] for row in members[at]] for at in chosen[:count]]


def map_words(
    words: WordVectors, terms: list[str] | None = None, projection: Projection = Projection.TSNE
) -> WordMap:
    terms = (terms or words_to_map(words))[:MOST_MAPPED]
    rows = words.rows(terms)
    vectors = unit(words.array[rows]).astype(np.float64)
    with BRIEF_WORK, one_thread():
        tsne = partial(exact_tsne, perplexity=min(15, (len(terms) - 1) / 3))
        flat = flatten(vectors, projection, _FEWEST_FOR_TSNE, tsne)
        places = flat.places if flat.variance else _spaced(flat.places)
        kept = neighbours_kept(vectors @ vectors.T, np.arange(len(terms)), places, _COMPANIONS)
    clusters = _clusters(vectors, places)
    return WordMap(places, flat.projection, flat.variance, terms, rows, clusters, kept)


def _clusters(vectors: Floats, places: Floats) -> Ints:
    from scipy.cluster.hierarchy import fcluster, linkage

    count = min(_CLUSTERS, len(vectors) // 4)
    if count < 2:
        return np.zeros(len(vectors), int)
    # The vectors alone leave one huge cluster of all the rest, strewn over the picture.
    features = np.column_stack([vectors, places / max(float(places.std()), 1e-12)])
    found = fcluster(linkage(features, "ward"), count, "maxclust").tolist()
    numbers = {cluster: number for number, cluster in enumerate(dict.fromkeys(found))}
    return np.array([numbers[cluster] for cluster in found])


def _worded(words: WordVectors, rows: Ints) -> Ints:
    """Without bare numbers, unless there is little else."""
    lettered = np.array([any(map(str.isalpha, words.words[row])) for row in rows.tolist()])
    return rows[lettered] if lettered.sum() > 2 else rows


def _spaced(places: Floats) -> Floats:
    """t-SNE crowds the middle and puts near twins on one spot. This makes room for labels."""
    from scipy.spatial.distance import cdist

    even = places.argsort(axis=0, kind="stable").argsort(axis=0) / len(places)
    spread: Floats = (places / np.maximum(np.ptp(places, axis=0), 1e-12) + even) * [0.75, 0.5]
    for _ in range(20):
        distances = cdist(spread, spread)
        distances[distances == 0] = _ELBOW_ROOM
        pushes = np.maximum(_ELBOW_ROOM / distances - 1, 0)
        spread += (pushes.sum(axis=1, keepdims=True) * spread - pushes @ spread) / 3
    return spread
