"""A map of documents: TF-IDF rows, reduced by SVD, then laid flat by t-SNE or PCA."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, largest
from ..choices import member
from ..errors import UserError
from ..limits import current_limits
from ..matrices.analysis import Analysis
from ..matrices.weights import Weighting
from ..representations.matrices import unit_rows
from ..vectors.algebra import centred, one_thread, unit
from ..vectors.maps import principal_axes
from ..vectors.options import Projection

MOST_CLUSTERS = 8
_DIMENSIONS = 50
_MOST_TERMS = 5000
_FEWEST_FOR_TSNE = 30
_NEIGHBOURS = 10


@dataclass(frozen=True, eq=False, repr=False)
class DocumentMap:
    rows: Ints
    """The documents on the map."""
    usable: int
    """How many documents have a weight above 0, and so could be on it."""
    places: Floats
    vectors: Floats
    """Each document after the SVD, at length 1."""
    projection: Projection
    """The one that was used: a handful of documents always gets PCA."""
    kept: float | None
    """The share of each document's nearest, by TF-IDF cosine, that are nearest on the map too."""


@dataclass(frozen=True, eq=False, repr=False)
class Clusters:
    groups: Ints
    """For each mapped document. The largest cluster is 0."""
    terms: list[list[str]]
    """For each cluster, the terms that weigh most above their average."""


def map_documents(
    analysis: Analysis, projection: str = "tsne", most: int | None = None, seed: int = 1
) -> DocumentMap:
    """More than `most` documents are sampled at random."""
    method = member(Projection, projection)
    most = current_limits().mapped_documents if most is None else most
    rows = usable = np.flatnonzero(analysis.counts.matrix @ (analysis.idf > 0).astype(np.int32))
    if min(len(usable), most) < 2:
        raise UserError(
            "A map needs at least 2 documents with a TF-IDF weight above 0. Add more documents."
        )
    if len(usable) > most:
        rows = np.sort(np.random.default_rng(seed).choice(usable, most, replace=False))
    directions = unit_rows(analysis.matrix(Weighting.TFIDF, rows))
    vectors = unit(_reduced(directions, seed))
    places: Floats = centred(vectors) @ principal_axes(vectors)[0]
    if method == Projection.TSNE and len(rows) >= _FEWEST_FOR_TSNE and places.std() > 1e-9:
        places = _tsne(vectors, places, seed)
    else:
        method = Projection.PCA
    kept = _kept(directions, places)
    return DocumentMap(rows, len(usable), places, vectors.astype(np.float32), method, kept)


def cluster_documents(analysis: Analysis, mapped: DocumentMap, count: int = 5) -> Clusters:
    """K-means on the reduced vectors, not on the picture."""
    from sklearn.cluster import KMeans

    if count < 1:
        raise UserError("Ask for at least 1 cluster.")
    count = min(count, len(np.unique(mapped.vectors.round(3) + 0.0, axis=0)))
    with one_thread():
        found = KMeans(count, n_init=4, random_state=0).fit_predict(mapped.vectors)
    groups = np.argsort(largest(np.bincount(found), count))[found]
    directions = unit_rows(analysis.matrix(Weighting.TFIDF, mapped.rows))
    average = np.ravel(directions.mean(axis=0)) * (groups.max() > 0)
    terms = []
    for group in range(groups.max() + 1):
        lead = np.ravel(directions[groups == group].mean(axis=0)) - average
        terms.append([analysis.terms[at] for at in largest(lead, 3) if lead[at] > 0])
    return Clusters(groups, terms)


def _reduced(directions: sparse.csr_matrix, seed: int) -> Floats:
    from sklearn.utils.extmath import randomized_svd

    weights = np.ravel(directions.sum(axis=0))
    used = directions[:, largest(weights, min(_MOST_TERMS, int(np.count_nonzero(weights))))]
    with one_thread():
        left, sizes, _ = randomized_svd(used, min(_DIMENSIONS, *used.shape), random_state=seed)
    reduced: Floats = left * sizes
    return reduced


def _tsne(vectors: Floats, start: Floats, seed: int) -> Floats:
    from sklearn.manifold import TSNE
    from threadpoolctl import threadpool_limits

    tsne = TSNE(
        perplexity=min(20, (len(vectors) - 1) / 4),
        max_iter=450,
        angle=0.7,
        init=start / start.std() * 1e-4,
        random_state=seed,
    )
    with threadpool_limits(1, "openmp"):
        places = centred(tsne.fit_transform(vectors).astype(float))
    return np.asarray(places @ principal_axes(places)[0])


def _kept(directions: sparse.csr_matrix, places: Floats) -> float | None:
    from scipy.spatial import KDTree

    count = min(_NEIGHBOURS, len(places) // 4)
    if count < 2:
        return None
    probes = np.arange(0, len(places), max(1, len(places) // 200))
    cosines = (directions[probes] @ directions.T).toarray()
    cosines[np.arange(len(probes)), probes] = -1
    # A document that ties with the last of the nearest is one of them, unless it shares nothing.
    least = np.maximum(np.sort(cosines, axis=1)[:, [-count]] - 1e-9, 1e-9)
    drawn = KDTree(places).query(places[probes], count + 1)[1]
    found = (np.take_along_axis(cosines, drawn, axis=1) >= least).sum(axis=1)
    possible = np.minimum((cosines >= least).sum(axis=1), count)
    return float(np.minimum(found, count).sum() / possible.sum()) if possible.any() else None
