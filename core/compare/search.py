"""Search: rank the documents by their cosine with a new statement, or with one of their own."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, batches, in_parallel, largest, offsets_of
from ..errors import UserError
from ..matrices.analysis import Analysis
from ..matrices.occurrences import term_spans
from ..recipes.tokens import find_term
from ..representations.basis import checked_rows
from ..representations.matrices import shared_terms, unit_rows
from .similarity import Similarity

_BATCH_CELLS = 200_000


@dataclass(frozen=True)
class Hit(Similarity):
    row: int


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    """Best first."""
    matches: int
    """How many documents have a cosine above 0."""
    unknown: dict[str, str]
    """The query's terms that have no column, each with its word as typed."""
    weightless: list[str]
    """The query's terms that count for nothing, because every document has them."""


def search(
    analysis: Analysis, query: str | int, weighting: str = "tfidf", count: int = 10
) -> Results:
    """`query` is a statement, or the row of a document. IDF is the corpus's own."""
    if count < 1:
        raise UserError("Ask for at least 1 result.")
    if isinstance(query, str):
        counts, unknown = _read(analysis, query)
    else:
        counts, unknown = analysis.counts.matrix[checked_rows(analysis, [query])], {}
    direction = unit_rows(analysis.weigh(counts, weighting))
    scores = _cosines_with(analysis, direction, weighting)
    if not isinstance(query, str):
        scores[query] = 0
    matching = np.flatnonzero(scores)
    # Rounded, so that equal documents keep their order whatever the last digit says.
    rows = matching[largest(scores[matching].round(12), count)]
    found = unit_rows(analysis.matrix(weighting, rows))
    hits = [
        Hit(min(float(scores[row]), 1.0), shared_terms(analysis.terms, direction, found[at]), row)
        for at, row in enumerate(rows.tolist())
    ]
    weightless = np.setdiff1d(counts.indices, direction.indices)
    return Results(hits, len(matching), unknown, [analysis.terms[at] for at in weightless])


def _read(analysis: Analysis, text: str) -> tuple[sparse.csr_matrix, dict[str, str]]:
    tokens = analysis.tokens.of(text)
    if not tokens.terms:
        raise UserError("The recipe drops every word of this search. Add a more specific word.")
    counts, missing = analysis.count_new(text)
    if analysis.vocabulary.ngrams[0] == 1:  # an unseen pair of known words is no news
        missing = [term for term in missing if find_term(tokens.terms, term) is not None]
    places = {term: term_spans(tokens, 0, term)[0] for term in missing}
    return counts, {
        term: text[slice(*places[term])] for term in sorted(places, key=places.__getitem__)
    }


def _cosines_with(analysis: Analysis, direction: sparse.csr_matrix, weighting: str) -> Floats:
    """Weighs a batch at a time, and only documents that share a term, so no index is kept."""
    counts, weights = analysis.counts.matrix, direction.toarray().ravel()
    wanted = (weights > 0).astype(counts.dtype)
    rows: Ints = np.flatnonzero(counts @ wanted)
    scores = np.zeros(counts.shape[0])

    def score(batch: tuple[int, int]) -> None:
        some = rows[slice(*batch)]
        scores[some] = unit_rows(analysis.matrix(weighting, some)) @ weights

    sizes = offsets_of(np.diff(counts.indptr)[rows])
    in_parallel(score, batches(sizes, _BATCH_CELLS))
    return scores
