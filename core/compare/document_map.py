"""A map of documents: TF-IDF rows, reduced by SVD, then laid flat by t-SNE or PCA."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, largest
from ..choices import member
from ..corpus.labels import read_labels
from ..errors import UserError
from ..job_queue import Progress, quietly, turn
from ..limits import current_limits
from ..matrices.analysis import Analysis
from ..matrices.weights import Weighting
from ..representations.matrices import unit_rows
from ..vectors.algebra import one_thread, unit
from ..vectors.flattening import flatten, neighbours_kept
from ..vectors.options import Projection

MOST_CLUSTERS = 8
_DIMENSIONS = 50
_MOST_TERMS = 5000
FEWEST_FOR_TSNE = 30
_NEIGHBOURS = 10
_PROBES = 200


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

    @property
    def usual_clusters(self) -> int:
        return min(6, max(2, len(self.rows) // 4))


@dataclass(frozen=True, eq=False, repr=False)
class Clusters:
    groups: Ints
    """For each mapped document. The largest cluster is 0."""
    terms: list[list[str]]
    """For each cluster, the terms that weigh most above their average."""


def map_documents(
    analysis: Analysis,
    projection: str = "tsne",
    most: int | None = None,
    seed: int = 1,
    progress: Progress = quietly,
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
    with turn(progress):
        progress(0, "Reducing the rows")
        vectors = unit(_reduced(directions, seed))
        progress(0.2, "Laying them flat")
        flat = flatten(vectors, method, FEWEST_FOR_TSNE, partial(_tsne, seed=seed))
    probes = np.arange(0, len(rows), max(1, len(rows) // _PROBES))
    cosines = (directions[probes] @ directions.T).toarray()
    kept = neighbours_kept(cosines, probes, flat.places, _NEIGHBOURS)
    return DocumentMap(
        rows, len(usable), flat.places, vectors.astype(np.float32), flat.projection, kept
    )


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


def label_groups(values: list[str], mapped: DocumentMap, most: int) -> tuple[Ints, list[str]]:
    """Each mapped document's label, with the rarest as one if there are more than `most`."""
    labels = read_labels([values[row].strip() or "(blank)" for row in mapped.rows])
    names = list(labels.names)
    if len(names) > most:
        names[most - 1 :] = [f"({len(names) - most + 1:,} others)"]
    return np.minimum(labels.codes, most - 1), names


def weightiest_terms(analysis: Analysis, row: int, count: int = 5) -> list[str]:
    weights = analysis.matrix(Weighting.TFIDF, slice(row, row + 1))
    return [analysis.terms[at] for at in weights.indices[largest(weights.data, count)]]


def _tsne(vectors: Floats, start: Floats, seed: int) -> Floats:
    from sklearn.manifold import TSNE
    from threadpoolctl import threadpool_limits

    perplexity = min(20, (len(vectors) - 1) / 4)
    model = TSNE(init=start, perplexity=perplexity, max_iter=450, angle=0.7, random_state=seed)
    with threadpool_limits(1, "openmp"):
        return np.asarray(model.fit_transform(vectors), float)


def _reduced(directions: sparse.csr_matrix, seed: int) -> Floats:
    from sklearn.utils.extmath import randomized_svd

    weights = np.ravel(directions.sum(axis=0))
    used = directions[:, largest(weights, min(_MOST_TERMS, int(np.count_nonzero(weights))))]
    with one_thread():
        left, sizes, _ = randomized_svd(used, min(_DIMENSIONS, *used.shape), random_state=seed)
    reduced: Floats = left * sizes
    return reduced
