"""Search: rank the documents by their cosine with a new statement, or with one of their own.

Each status of a term is a column of its own, so "pneumothorax" and "no pneumothorax" point in
different directions. The query leans a little towards the other statuses of its terms, which
lists the reports that only doubt or deny it after those that have it.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, batches, in_parallel, largest, offsets_of, ranges
from ..choices import member
from ..errors import UserError
from ..matrices.analysis import Analysis
from ..matrices.counts import count_ngrams
from ..matrices.occurrences import term_spans
from ..matrices.weights import Weighting, inverse_document_frequency, weigh
from ..recipes.statuses import marked, unmarked, with_statuses
from ..recipes.terms import Drop
from ..recipes.tokens import Tokens, find_term, sort_terms
from ..representations.basis import checked_rows
from ..representations.matrices import shared_terms, unit_rows
from ..text.assertions import Status
from .similarity import Similarity

LEAN = 0.1
"""The weight of another status of a term, beside the status that was asked for."""
LEAN_TO_OPPOSITE = 0.01
_BATCH_CELLS = 200_000


@dataclass(frozen=True)
class Hit(Similarity):
    row: int

    def rounded_shares(self, decimals: int) -> dict[str, float]:
        """Rounded so that they add up to the rounded cosine: those nearest to it go up."""
        scale = 10**decimals
        units, parts = np.divmod(np.array(list(self.shares.values())) * scale, 1)
        units[largest(parts, round(round(self.cosine, decimals) * scale - units.sum()))] += 1
        return dict(zip(self.shares, (units / scale).tolist(), strict=True))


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
    otherwise: list[str]
    """The query's terms that the documents have only with another status."""


def search(
    analysis: Analysis,
    query: str | int = "",
    weighting: str = "tfidf",
    count: int = 10,
    *,
    document: str | None = None,
    assertions: bool = True,
) -> Results:
    """`query` is a statement or a row, or else `document` is an id. IDF is the corpus's own.

    Without `assertions`, or in a language other than English, it compares the matrices' rows.
    """
    if count < 1:
        raise UserError("Ask for at least 1 result.")
    query = query if document is None else analysis.corpus.row_named(document)
    assertions = assertions and analysis.tokens.recipe.english
    space = analysis.by_status if assertions else analysis
    asked, typed = _read(space, query, assertions)
    columns = {term: _columns(space, term, assertions) for term in asked}
    known = {term: uses for term, uses in asked.items() if columns[term]}
    weights = _weights(space, known, member(Weighting, weighting))
    direction = _direction(space, weights, columns)

    scores = _cosines_with(space, direction, weighting)
    if not isinstance(query, str):
        scores[query] = 0
    matching = np.flatnonzero(scores)
    # Rounded, so that equal documents keep their order whatever the last digit says.
    rows = matching[largest(scores[matching].round(12), count)]
    found = unit_rows(space.matrix(weighting, rows))
    return Results(
        [
            Hit(min(float(scores[row]), 1.0), shared_terms(space.terms, direction, found[at]), row)
            for at, row in enumerate(rows.tolist())
        ],
        len(matching),
        unknown={term: word for term, word in typed.items() if term not in known},
        weightless=[term for term, weight in weights.items() if not weight],
        otherwise=[term for term in typed if term in known and term not in columns[term]],
    )


def _read(
    space: Analysis, query: str | int, assertions: bool
) -> tuple[dict[str, int], dict[str, str]]:
    """How often the query has each term, and a statement's shortest terms as they were typed."""
    if not isinstance(query, str):
        row = space.counts.matrix[checked_rows(space, [query])]
        return {space.terms[at]: int(n) for at, n in zip(row.indices, row.data, strict=True)}, {}
    tokens = space.tokens.of(query)
    if not tokens.terms:
        raise UserError("The recipe drops every word of this search. Add a more specific word.")
    tokens = _without_cues(with_statuses(tokens)) if assertions else tokens
    counts = count_ngrams(tokens, space.vocabulary.ngrams)
    # An unseen pair of known words is no news.
    shortest = tokens.terms if space.vocabulary.ngrams[0] == 1 else counts.terms
    places = sorted((term_spans(tokens, 0, term)[0], term) for term in shortest)
    typed = {term: query[slice(*place)] for place, term in places}
    return dict(zip(counts.terms, counts.totals.tolist(), strict=True)), typed


def _without_cues(tokens: Tokens) -> Tokens:
    """The "no" of "no effusion" has done its work, and must not match every other denial."""
    scopes, ids = tokens.text.assertions.scopes, tokens.ids.copy()
    ids[ranges(scopes.cue_starts, scopes.cue_ends)] = Drop.NEGATION_TRIGGER
    terms = sort_terms(ids, tokens.terms)
    return replace(tokens, terms=terms, ids=ids) if terms else tokens


def _columns(space: Analysis, term: str, assertions: bool) -> dict[str, float]:
    """The columns that answer to a term of the query, each with its part of the term's weight."""
    leanings = {}
    if assertions:
        words, asked = unmarked(term)
        for status in Status:
            pair = {asked, status}
            is_opposite = Status.ABSENT in pair and Status.NOT_COUNTED not in pair
            leanings[marked(words, status)] = LEAN_TO_OPPOSITE if is_opposite else LEAN
    leanings[term] = 1.0
    return {
        name: lean for name, lean in leanings.items() if find_term(space.terms, name) is not None
    }


def _weights(space: Analysis, uses: dict[str, int], weighting: Weighting) -> dict[str, float]:
    """A term that no document has with this status weighs as if one had."""
    places = [find_term(space.terms, term) for term in uses]
    frequency = np.array(
        [1 if at is None else space.counts.document_frequency[at] for at in places]
    )
    idf = inverse_document_frequency(frequency, len(space.corpus), space.formula)
    row = weigh(sparse.csr_matrix([list(uses.values())]), weighting, space.formula, idf)
    return dict(zip(uses, row.toarray()[0].tolist(), strict=True))


def _direction(
    space: Analysis, weights: dict[str, float], columns: dict[str, dict[str, float]]
) -> sparse.csr_matrix:
    """The query at length 1. What no document has counts towards that length, and matches none."""
    vector = dict(weights)
    for term, weight in weights.items():
        for name, lean in columns[term].items():
            vector[name] = max(vector.get(name, 0), weight * lean)
    row = np.zeros(len(space.terms))
    for name, weight in vector.items():
        if (at := find_term(space.terms, name)) is not None:
            row[at] = weight
    return sparse.csr_matrix(row / (np.linalg.norm(list(vector.values())) or 1))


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
