"""Search for a finding by its name, against the people who coded real chest reports."""

import numpy as np

import core
from core.matrices.analysis import Analysis

from . import corpora
from .findings import HELD_OUT, LABELS, TUNED, coded_reports
from .timing import best, header, row


def average_precision(analysis: Analysis, finding: str, assertions: bool = True) -> float:
    """Reports that the search does not list come last, in no order."""
    from sklearn.metrics import average_precision_score

    scores = np.zeros(len(analysis.corpus))
    for hit in core.search(analysis, finding, count=len(scores), assertions=assertions).hits:
        scores[hit.row] = hit.cosine
    return float(average_precision_score(np.array(analysis.corpus.columns[finding]) == "1", scores))


def mean_average_precision(analysis: Analysis, assertions: bool = True) -> float:
    coded = [name for name in LABELS if "1" in analysis.corpus.columns[name]]
    return float(np.mean([average_precision(analysis, name, assertions) for name in coded]))


def main() -> None:
    if corpora.DATA.is_dir():
        header("Reports", "Plain TF-IDF", "Negation marked", "Assertions")
        for name, part in (("tuned on", TUNED), ("held out", HELD_OUT)):
            corpus = coded_reports(part)
            plain, marked = (core.analyze(corpus, negation=on) for on in (False, True))
            before = (mean_average_precision(each, assertions=False) for each in (plain, marked))
            row(f"{len(corpus)} {name}", *before, mean_average_precision(plain))
    analysis = core.analyze(corpora.reports(100_000))
    header("100,000 reports", "Seconds")
    for name, times in (("the first search", 1), ("a later one", 3)):
        row(name, best(lambda: core.search(analysis, "left pleural effusion"), times))
