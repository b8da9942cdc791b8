"""A classification task: which documents take part, the class of each, and the fold of each."""

import re
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Ints, distinct
from ..corpus.columns import find_column, name_key
from ..corpus.documents import Corpus
from ..corpus.labels import BLANK, read_labels
from ..errors import UserError
from ..limits import Limits, current_limits
from ..matrices.analysis import Analysis
from ..matrices.counts import row_keys
from ..messages import counted, listed, quoted
from ..recipes.tokens import tokenize
from ..representations.basis import unlimited_counts
from .folds import deal_folds, linked_groups, stratified_sample

FOLDS = 5
MOST_CLASSES = 200
DOCUMENT_ID = "document id"
"""Names the ids as a group column."""
_PATIENT = re.compile(
    r"(patient|pat|pt|subject|participant|person|mrn|medicalrecord|hospital(?=n)|nhs)('?s)?"
    r"(id|identifier|key|code|no|nr|num|number|#|mrn|(full|last|sur)?name)?\.?"
    r"|(full|last|sur|family)?name"
).fullmatch


@dataclass(frozen=True, eq=False, repr=False)
class Task:
    analysis: Analysis
    label_column: str
    classes: list[str]
    """Commonest first."""
    rows: Ints
    """The documents that take part. `truth` and `folds` have one value for each."""
    truth: Ints
    folds: Ints
    groups: int
    """How many of the documents are independent of each other."""
    usable: int
    """How many could take part; more than do, in a sample."""
    shuffled: bool
    """Whether the labels were dealt at random, as a check on the method."""
    limits: Limits
    notices: list[str]

    @property
    def most_terms(self) -> int:
        return self.limits.model_weights // len(self.classes)

    def size_of(self, label: str) -> int:
        return int((self.truth == self.classes.index(label)).sum())

    @property
    def fold_count(self) -> int:
        return int(self.folds.max()) + 1

    @property
    def baseline_accuracy(self) -> float:
        """The accuracy of always answering with the commonest class."""
        return float(np.bincount(self.truth).max() / len(self.truth))

    @property
    def baseline_macro_f1(self) -> float:
        return 2 * self.baseline_accuracy / (1 + self.baseline_accuracy) / len(self.classes)


def classification_task(
    analysis: Analysis,
    label_column: str | None = None,
    group_column: str | None = None,
    *,
    seed: int = 0,
    shuffle_labels: bool = False,
    sample: int | None = None,
    limits: Limits | None = None,
) -> Task:
    """Without `group_column`, a column that names patients is used. "" uses none."""
    if seed < 0:
        raise UserError("The seed must be a whole number from 0 up.")
    corpus, limits = analysis.corpus, limits or current_limits()
    if not (label_column := label_column or corpus.label_column):
        raise UserError("Classifying needs labels. Name a column that holds one for each document.")
    label_column = find_column(corpus.columns, label_column)
    read = read_labels(corpus.columns[label_column])
    names, labels, notices = read.names, read.codes, read.notices
    rows = np.flatnonzero(labels != BLANK)
    if blank := len(labels) - len(rows):
        notices.append(f"Left out {counted(blank, 'document')} without a label.")
    if not len(rows):
        raise UserError(f"The column {quoted(label_column)} is empty. Choose one with labels.")
    if group_column is None and (group_column := patient_column(corpus, label_column)):
        notices.append(f"Documents with the same {quoted(group_column)} stay in one fold.")
    keys = _keys(analysis, label_column, group_column, limits)
    groups = linked_groups([key[rows] for key in keys])

    kept = _testable(label_column, names, labels[rows], groups, grouped=len(keys) > 1)
    notices += _left_out(names, labels[rows], kept) + _patient_hint(corpus, rows, groups)
    usable = np.isin(labels[rows], kept)
    rows, groups = rows[usable], groups[usable]
    truth = np.searchsorted(kept, labels[rows])
    if shuffle_labels:
        truth = np.random.default_rng(seed).permutation(truth)
        notices.insert(0, "The labels are shuffled, so anything that the model finds is chance.")
    _, folds = np.unique(deal_folds(truth, groups, FOLDS, seed), return_inverse=True)
    if (largest := np.bincount(groups).max()) > max(5, 1.5 * len(rows) / FOLDS):
        notices.append(
            f"The folds are uneven: {largest:,} documents are identical or linked by a group, "
            "and must stay in one."
        )
    taken: Ints = np.arange(len(rows))
    if sample and sample < len(rows):
        taken = stratified_sample(truth * FOLDS + folds, sample, seed)
    return Task(
        analysis,
        label_column,
        [names[label] for label in kept],
        rows[taken],
        truth[taken],
        folds[taken],
        len(distinct(groups[taken])),
        len(rows),
        shuffle_labels,
        limits,
        notices,
    )


def group_columns(corpus: Corpus) -> list[str]:
    """What can be named as the group column."""
    ids_repeat = len(set(corpus.ids)) < len(corpus)
    return list(dict.fromkeys([*corpus.columns, *[DOCUMENT_ID] * ids_repeat]))


def patient_column(corpus: Corpus, label_column: str | None) -> str | None:
    """One whose values repeat, but not so much as the "ANON" of an export does."""
    for name, cells in _patient_columns(corpus).items():
        _, sizes = np.unique(_group_codes(cells), return_counts=True)
        if name != label_column and 1 < sizes.max() <= len(cells) / FOLDS:
            return name
    return None


def task_analysis(task: Task, negation: bool | None, ngrams: tuple[int, int]) -> Analysis:
    """The task's documents, with counts that the vocabulary's limits have not yet cut.

    Tokenizing and counting learn nothing, so they precede the folds.
    """
    analysis, tokens = task.analysis, task.analysis.tokens
    recipe = tokens.recipe if negation is None else replace(tokens.recipe, negation=negation)
    if recipe != tokens.recipe or len(task.rows) < len(tokens.corpus):
        tokens = tokenize(tokens.corpus.select(task.rows.tolist()), recipe, tokens.text.chosen)
    most = min(analysis.vocabulary.max_terms or task.most_terms, task.most_terms)
    vocabulary = replace(analysis.vocabulary, ngrams=ngrams, max_terms=most)
    counts = unlimited_counts(analysis, tokens, ngrams, task.limits)
    return replace(analysis, tokens=tokens, vocabulary=vocabulary, counts=counts)


def _keys(
    analysis: Analysis, label_column: str, group_column: str | None, limits: Limits
) -> list[Ints]:
    """What ties documents together: the same words before any filter, or the same group."""
    keys = [row_keys(unlimited_counts(analysis, analysis.tokens, (1, 1), limits).matrix)]
    if group_column:
        columns = {DOCUMENT_ID: analysis.corpus.ids, **analysis.corpus.columns}
        group_column = find_column(columns, group_column)
        if group_column == label_column:
            raise UserError("The group column cannot be the label column. Choose another, or none.")
        keys.append(_group_codes(columns[group_column]))
    return keys


def _testable(column: str, names: list[str], labels: Ints, groups: Ints, *, grouped: bool) -> Ints:
    """The classes with two groups or more: one to learn from and one to be tested on."""
    if len(names) == 1:
        raise UserError(
            f"Every labelled document is {quoted(names[0])}. A classifier needs at least two "
            "different labels."
        )
    pairs = distinct(groups.astype(np.int64) * len(names) + labels)
    kept = np.flatnonzero(np.bincount(pairs % len(names)) > 1)
    if len(kept) < 2 or np.isin(labels, kept).mean() < 0.5:
        raise UserError(
            f"There are too few documents for the {len(names):,} labels of {quoted(column)}. "
            f"Each label needs at least two different documents{' in different groups' * grouped}, "
            "one to learn from and one to test on. Add documents, or choose another column."
        )
    if len(kept) > MOST_CLASSES:
        raise UserError(
            f"The column {quoted(column)} has {len(names):,} different labels, and the limit is "
            f"{MOST_CLASSES}. Merge the rare ones, or choose another column."
        )
    return kept


def _left_out(names: list[str], labels: Ints, kept: Ints) -> list[str]:
    rare = [quoted(names[label]) for label in np.setdiff1d(labels, kept)]
    if not rare:
        return []
    documents = counted(int(np.isin(labels, kept, invert=True).sum()), "document")
    return [
        f"Left out {documents} labelled {listed(rare)}: a label needs two different documents "
        "or groups, one to learn from and one to test on."
    ]


def _patient_hint(corpus: Corpus, rows: Ints, groups: Ints) -> list[str]:
    """For each column that names patients, if one patient's documents can fall in several folds."""
    return [
        f"Values of {quoted(name)} repeat. Name it as the group column, or a model may score by "
        "recognising patients."
        for name, cells in _patient_columns(corpus).items()
        if linked_groups([groups, _group_codes(cells)[rows]]).max() + 1 < len(distinct(groups))
    ]


def _patient_columns(corpus: Corpus) -> dict[str, list[str]]:
    columns = {name: cells for name, cells in corpus.columns.items() if _PATIENT(name_key(name))}
    if _PATIENT(name_key(corpus.id_column or "")):
        columns[DOCUMENT_ID] = corpus.ids
    return columns


def _group_codes(cells: list[str]) -> Ints:
    """Equal for equal cells. A blank joins no group."""
    codes = read_labels(cells).codes
    return np.where(codes == BLANK, -1 - np.arange(len(codes)), codes)
