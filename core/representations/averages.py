"""A document as the average of its words' vectors. Terms without a vector are left out."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints
from ..job_queue import Progress, quietly
from ..language_models.sequences import vector_table
from ..matrices.weights import Weighting
from ..messages import counted
from ..vectors.algebra import unit
from ..vectors.options import Source
from ..vectors.words import WordVectors
from .basis import Basis
from .protocol import Encoded, Explanation, Family, ranked_shares

AVERAGES = Family(
    "Word vectors",
    "Each document as the average of its words' vectors, so that different words with a similar "
    "use can match.",
)


@dataclass(frozen=True)
class AveragedVectors:
    weighting: Weighting
    name: str = "vectors"
    label: str = "Word vectors"
    family = AVERAGES
    ready = True

    def encode(self, basis: Basis, documents: Ints, progress: Progress) -> Encoded:
        words = basis.words(progress)
        weights, table, _ = self._parts(basis, words, documents)
        sums = weights @ table.any(axis=1).astype(float)
        return Encoded((weights @ table) / np.where(sums, sums, 1)[:, None], _source(words))

    def explain(self, basis: Basis, first: int, second: int) -> Explanation:
        pair = np.array([first, second])
        weights, table, columns = self._parts(basis, basis.words(quietly), pair)
        sums = weights @ table
        lengths = np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)
        # Each side's words account for the whole cosine, so the two accounts are averaged.
        parts = (weights.toarray() / lengths * (unit(sums)[::-1] @ table.T)).mean(axis=0)
        if shares := ranked_shares(basis.terms, columns, parts):
            reason = "how far it points towards the other document, shared or not"
            return Explanation(shares, f"A word's share is {reason}.")
        return Explanation({}, "One of these has no weighted word with a vector: the cosine is 0.")

    def _parts(
        self, basis: Basis, words: WordVectors, documents: Ints
    ) -> tuple[sparse.csr_matrix, Floats, Ints]:
        """The weights in just the columns that the documents use, a vector for each, and which."""
        weights = basis.weights(self.weighting, documents).astype(float)
        columns = np.flatnonzero(np.bincount(weights.indices))
        table = vector_table(words.vectors, [basis.terms[at] for at in columns.tolist()])
        return weights[:, columns], table, columns


def _source(words: WordVectors) -> str:
    if words.source == Source.MODEL:
        return "The word vectors are the language model's."
    if words.reference:
        return "The word vectors also learnt from the built-in synthetic reports."
    return f"The word vectors rest on only {counted(words.size, 'word')} of text." * words.thin_text
