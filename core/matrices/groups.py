"""Documents in a few groups, by their labels or by their wording."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..arrays import Floats, Ints, distinct, largest
from ..corpus.documents import Corpus
from ..corpus.labels import BLANK, each_label, read_labels
from .counts import Counts, row_keys
from .weights import FORMULAS, Weighting, inverse_document_frequency, weigh

MOST_GROUPS, CLUSTERS = 8, 6
_GLANCED_AT = 500
_SAMPLED = 2000
_CLUSTERING_TERMS, _ROUNDS = 300, 20
_LONGEST_NAME = 20
_MOST_TRIED, _CLEAR_LEAD = 12, 0.25


@dataclass(frozen=True, eq=False, repr=False)
class Groups:
    names: list[str]
    """Distinct."""
    members: sparse.csr_matrix
    """Groups by documents, with a 1 for each member. Every document is in at least one."""
    method: str
    """How they were made, in a sentence."""

    @property
    def sizes(self) -> Ints:
        return np.asarray(np.diff(self.members.indptr))

    def rows(self, group: int) -> Ints:
        return np.asarray(self.members[group].indices)


def grouping_columns(corpus: Corpus) -> list[str]:
    """Those whose commonest values hold a good share of the documents. The label comes first."""
    step = 1 + len(corpus) // _GLANCED_AT
    names = []
    for name, values in corpus.columns.items():
        codes = read_labels(each_label(values[::step])[0]).codes
        common = np.count_nonzero((codes != BLANK) & (codes < MOST_GROUPS))
        is_label = name == corpus.label_column and codes.max() >= 0
        if is_label or (codes.max() > 0 and common >= len(codes) / 4):
            names.append(name)
    return sorted(names, key=lambda name: name != corpus.label_column)


def telling_column(corpus: Corpus, counts: Counts, columns: list[str]) -> str | None:
    """The label, or else the column whose groups differ most in their terms, if any clearly do."""
    if corpus.label_column in columns:
        return corpus.label_column
    rows = range(0, len(corpus), 1 + len(corpus) // _SAMPLED)
    sample, presence = corpus.select(rows), counts.matrix[rows].sign()

    shares = np.ravel(presence.mean(axis=0))

    def lead(column: str) -> float:
        """How much commoner a group's most typical term is there than overall, on average."""
        groups = label_groups(sample, column)
        surplus = (groups.members @ presence).toarray() - np.outer(groups.sizes, shares)
        return float(surplus.max(axis=1).sum() / groups.sizes.sum())

    leads = {column: lead(column) for column in columns[:_MOST_TRIED]}
    best = max(leads, key=leads.__getitem__, default=None)
    return best if best and leads[best] >= _CLEAR_LEAD else None


def label_groups(corpus: Corpus, column: str) -> Groups:
    """The commonest labels, and one more group for the documents that have none of them."""
    parts, rows = each_label(corpus.columns[column])
    labels = read_labels(parts)
    has_blanks = len(distinct(rows[labels.codes != BLANK])) < len(corpus)
    all_fit = len(labels.names) + has_blanks <= MOST_GROUPS
    names = labels.names[: None if all_fit else MOST_GROUPS - 1]
    named = (labels.codes != BLANK) & (labels.codes < len(names))
    rest = np.delete(np.arange(len(corpus)), rows[named])
    groups = np.append(labels.codes[named], np.full(len(rest), len(names)))
    method = f"Each column is a value of “{column}”"
    if not all_fit:
        method += f", the {len(names)} commonest of {len(labels.names):,}"
    if len(parts) > len(distinct(rows)):
        method += "; a document with several values is counted in each"
    if len(rest):
        names = [*names, "(no label)" if all_fit else "(all others)"]
    return Groups(_distinct(names), _members(groups, np.append(rows[named], rest)), f"{method}.")


def wording_groups(counts: Counts) -> Groups:
    """K-means by cosine, on the TF-IDF of the most widespread terms. It learns from a sample, and
    then each document joins its nearest centre. The largest cluster comes first."""
    documents, formula = counts.matrix.shape[0], FORMULAS["sklearn"]
    columns = np.sort(largest(counts.document_frequency, _CLUSTERING_TERMS))
    idf = inverse_document_frequency(counts.document_frequency[columns], documents, formula)
    rows = np.random.default_rng(0).permutation(documents)[:_SAMPLED]
    sample = weigh(counts.matrix[rows][:, columns], Weighting.TFIDF, formula, idf)
    centres = _centres(sample)
    # A row's length cannot change which centre is nearest, so the counts will do.
    pull = np.zeros((len(counts.terms), len(centres)), np.float32)
    pull[columns] = (centres * idf).T
    nearest = (counts.matrix @ pull).argmax(axis=1)
    sizes = np.bincount(nearest, minlength=len(centres))
    order = largest(sizes, int(np.count_nonzero(sizes)))
    leads = centres[order] - np.ravel(sample.mean(axis=0)) * (len(order) > 1)
    names = [_name([counts.terms[at] for at in columns[largest(lead, 2)]]) for lead in leads]
    members = _members(nearest, np.arange(documents))[order]
    method = "Each column is a cluster of documents with similar wording, named by its own terms."
    return Groups(_distinct(names), members, method)


def _centres(rows: sparse.csr_matrix) -> Floats:
    """Of length 1. scikit-learn's KMeans would hold up the first screen for seconds as it loads."""
    firsts = np.unique(row_keys(rows.sign().astype(np.int64)), return_index=True)[1]
    centres: Floats = rows[np.sort(firsts)[:CLUSTERS]].toarray()
    for _ in range(_ROUNDS):
        nearest = (rows @ centres.T).argmax(axis=1)
        sums = (rows.T @ (nearest[:, None] == np.unique(nearest))).T
        centres = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)
    return centres


def _members(groups: Ints, rows: Ints) -> sparse.csr_matrix:
    return sparse.csr_matrix((np.ones(len(rows)), (groups, rows))).sign()


def _name(terms: list[str]) -> str:
    both = ", ".join(terms)
    return both if len(both) <= _LONGEST_NAME else terms[0]


def _distinct(names: list[str]) -> list[str]:
    return [f"{name} {at + 1}" if name in names[:at] else name for at, name in enumerate(names)]
