"""Every representation. A new one is a file in this folder and a line here."""

from ..choices import choose
from ..matrices.weights import Weighting
from .averages import AveragedVectors
from .doc2vec import LearntWhole
from .matrices import MatrixRows
from .protocol import Family, Representation
from .transformer import Transformer

REPRESENTATIONS: list[Representation] = [
    *(MatrixRows(weighting) for weighting in Weighting),
    AveragedVectors(Weighting.COUNT),
    AveragedVectors(Weighting.TFIDF, "weighted_vectors", "Word vectors × TF-IDF"),
    LearntWhole(),
    Transformer(),
]


def representation(name: str) -> Representation:
    return choose("representation", name, {each.name: each for each in REPRESENTATIONS})


def families() -> dict[Family, list[Representation]]:
    """Those that can be used just now, in the order that pages show them."""
    found: dict[Family, list[Representation]] = {}
    for each in REPRESENTATIONS:
        if each.ready:
            found.setdefault(each.family, []).append(each)
    return found
