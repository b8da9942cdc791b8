"""The hashed matrix and the padded ids of every document, with the tables that explain them."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from ..arrays import Ints
from ..matrices.hashing import Hashing
from .files import Export
from .spreadsheets import table_export


def hashed_exports(hashing: Hashing, *, signed: bool, unit_length: bool) -> list[Export]:
    terms = {"term": hashing.analysis.terms, "hash": hashing.hashes, "bucket": hashing.bucket_of}
    return [
        table_export("buckets.csv", lambda: terms),
        Export(
            "hashed.npz",
            lambda file: sparse.save_npz(
                file, hashing.matrix(signed=signed, unit_length=unit_length)
            ),
        ),
    ]


def sequence_exports(words: list[str], padded: Callable[[], Ints]) -> list[Export]:
    return [
        table_export("ids.csv", lambda: {"id": np.arange(len(words)), "word": words}),
        Export("padded.npz", lambda file: np.savez_compressed(file, ids=padded())),
    ]
