"""The terms that set one label's documents apart: log-odds with an informative prior.

After Monroe, Colaresi and Quinn (2008). For a term with count y in a group of n terms, where the
prior adds a to that count and A to the whole:

    log-odds  ln((y + a) / (n + A - y - a)), one group's minus the other's
    z         that difference / sqrt(1 / (y1 + a) + 1 / (y2 + a))

A term counts once a document, so that one long report cannot make it distinctive. The test compares
y / n, a term's part of all that a group says, and not the share of documents that hold it: longer
documents hold more of every term.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Flags, Floats, Ints, largest
from ..corpus.columns import find_column
from ..corpus.documents import Corpus
from ..corpus.labels import BLANK, Labels, read_labels
from ..errors import UserError
from ..matrices.analysis import Analysis
from ..messages import listed_names, quoted

PRIOR_SHARE = 0.1
"""The prior is both groups together at this weight. Other documents would pull a small group
further than a large one, and so make a difference where there is none."""
FALSE_DISCOVERY_RATE = 0.05


@dataclass(frozen=True, eq=False, repr=False)
class Contrast:
    """The arrays have one entry a term, from the first group's most typical to the second's."""

    label: str
    other: str | None
    """None is all other labelled documents."""
    sizes: tuple[int, int]
    terms: list[str]
    documents: Ints
    """Two rows: how many documents of each group hold the term."""
    log_odds: Floats
    z: Floats
    q: Floats
    """The two-sided p value after Benjamini and Hochberg's correction."""

    @property
    def names(self) -> tuple[str, str]:
        return self.label, "the rest" if self.other is None else self.other

    @property
    def terms_a_document(self) -> Floats:
        """For each group, the mean number of different terms."""
        return np.asarray(self.documents.sum(axis=1) / self.sizes)

    @cached_property
    def rates(self) -> Floats:
        """Two rows: each term's uses in 1,000 of the group's terms, which is what is tested."""
        return np.asarray(1000.0 * self.documents / self.documents.sum(axis=1, keepdims=True))

    def strongest(self, count: int) -> Ints:
        """The places of the terms that differ most either way, in order."""
        return np.sort(largest(np.abs(self.z), count))

    @property
    def significant(self) -> Flags:
        return self.q <= FALSE_DISCOVERY_RATE


def label_sizes(corpus: Corpus, column: str | None = None) -> dict[str, int]:
    """Each label with its number of documents, commonest first. A blank is no label."""
    labels = _labels(corpus, column)
    sizes = np.bincount(labels.codes[labels.codes != BLANK])
    return dict(zip(labels.names, sizes.tolist(), strict=True))


def distinctive_terms(
    analysis: Analysis, label: str, other: str | None = None, column: str | None = None
) -> Contrast:
    """`label` against `other`, or against the rest. `column` defaults to the corpus's labels."""
    from scipy.stats import false_discovery_control, norm

    first, second = _groups(analysis.corpus, column, label, other)
    counts = analysis.counts.matrix
    documents = np.array(
        [np.bincount(counts[rows].indices, minlength=counts.shape[1]) for rows in (first, second)]
    )
    columns = np.flatnonzero(documents.any(axis=0))
    if len(columns) < 2 or not documents.any(axis=1).all():
        raise UserError("These documents have too few terms to compare. Choose other labels.")
    prior = PRIOR_SHARE * documents.sum(axis=0)
    smoothed = (documents + prior)[:, columns]
    totals = documents.sum(axis=1, keepdims=True) + prior.sum()
    log_odds = np.subtract(*np.log(smoothed / (totals - smoothed)))
    z = log_odds / np.sqrt((1 / smoothed).sum(axis=0))
    q = false_discovery_control(2 * norm.sf(np.abs(z)))
    order = largest(z, len(z))
    return Contrast(
        label,
        other,
        (int(first.sum()), int(second.sum())),
        [analysis.terms[at] for at in columns[order].tolist()],
        documents[:, columns[order]].astype(np.int32),
        log_odds[order],
        z[order],
        q[order],
    )


def _labels(corpus: Corpus, column: str | None) -> Labels:
    column = corpus.label_column if column is None else column
    if column is None or not corpus.columns:
        names = list(corpus.columns)
        way_out = f"Choose from {listed_names(names)}." if names else "Use a table that has one."
        raise UserError(f"This needs a column of labels. {way_out}")
    return read_labels(corpus.columns[find_column(corpus.columns, column)])


def _groups(
    corpus: Corpus, column: str | None, label: str, other: str | None
) -> tuple[Flags, Flags]:
    labels = _labels(corpus, column)

    def having(name: str) -> Flags:
        if (code := labels.code(name)) is None:
            known = listed_names(labels.names)
            raise UserError(f"No document has the label {quoted(name)}. Choose from {known}.")
        return np.equal(labels.codes, code)

    first = having(label)
    second = ~first & (labels.codes != BLANK if other is None else having(other))
    if not second.any():
        raise UserError("A comparison needs two different labels. Choose another label or column.")
    return first, second
