"""A finding as a column of the corpus, so that Terms and Classify can use it as a label."""

from dataclasses import replace

import numpy as np

from ..corpus.documents import Corpus
from ..text.assertions import Status
from .tally import Tally

_MARK = " (found in the text)"


def labelled_by(corpus: Corpus, tally: Tally) -> Corpus:
    """Uncertain reports, and those that were not searched, are left without a label."""
    values = np.where(tally.statuses == Status.PRESENT, "present", "not present").astype(object)
    values[(tally.statuses == Status.UNCERTAIN) | ~tally.included] = ""
    name = tally.finding.name + _MARK
    columns = {**corpus.columns, name: values.tolist()}
    return replace(corpus, columns=columns, label_column=name, sample=None)


def is_labelled_by(corpus: Corpus, tally: Tally) -> bool:
    """False again once a correction or a new wording has changed some status."""
    is_label = corpus.label_column == tally.finding.name + _MARK
    return is_label and corpus.labels == labelled_by(corpus, tally).labels


def label_caution(column: str | None) -> str | None:
    if column is None or not column.endswith(_MARK):
        return None
    return (
        "This label was made by rules from the same words. Those words will stand out, and a high "
        "score shows only that the rules were learnt, not that they are right."
    )
