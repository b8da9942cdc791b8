"""Every choice about word vectors. None means "adapt to the corpus"."""

from dataclasses import dataclass
from enum import StrEnum

from ..choices import accept_names
from ..errors import UserError


class Algorithm(StrEnum):
    CBOW = "cbow"
    SKIP_GRAM = "skip-gram"


class Projection(StrEnum):
    TSNE = "tsne"
    PCA = "pca"


class Source(StrEnum):
    """Where word vectors get their meaning from."""

    DOCUMENTS = "documents"
    REPORTS = "reports"
    """The documents together with the built-in reports."""
    MODEL = "model"


ALGORITHM_NAMES = {Algorithm.CBOW: "CBOW", Algorithm.SKIP_GRAM: "Skip-gram"}
PROJECTION_NAMES = {Projection.TSNE: "t-SNE", Projection.PCA: "PCA"}
RANGES = {
    "dimensions": (2, 300),
    "window": (1, 20),
    "epochs": (1, 200),
    "min_count": (1, 1000),
    "seed": (0, 2**32 - 1),
}


@dataclass(frozen=True)
class Training:
    algorithm: Algorithm = Algorithm.CBOW
    fasttext: bool = False
    """Also learn pieces of words, so that misspelt and unseen words get a vector."""
    dimensions: int | None = None
    window: int | None = None
    epochs: int | None = None
    min_count: int | None = None
    seed: int = 1
    reference: bool | None = None
    """Whether to learn from the built-in reports too. None does so for a small clinical corpus."""
    classic: bool = False
    """Word2Vec as published: a random start, and the vectors just as training leaves them."""
    projection: Projection = Projection.TSNE
    language_model: bool = False
    """Take each word's vector from the language model, and train nothing. For English."""

    def __post_init__(self) -> None:
        accept_names(self)
        for name, (low, high) in RANGES.items():
            value = getattr(self, name)
            if value is None and name != "seed":
                continue
            if type(value) is not int or not low <= value <= high:
                raise UserError(f"Set {name} to a whole number from {low:,} to {high:,}.")
