"""The built-in findings against the people who coded real chest reports, and their speed."""

from dataclasses import replace
from itertools import cycle, islice

import numpy as np

import core
from core.findings.definitions import built_in
from core.findings.finder import Finder
from core.matrices.weights import Weighting

from . import corpora
from .timing import best, header, row

LABELS = {
    "atelectasis": "Atelectasis",
    "cardiomegaly": "Cardiomegaly",
    "pleural effusion": "Effusion",
    "infiltrate": "Infiltration",
    "lung mass": "Mass",
    "lung nodule": "Nodule",
    "pneumonia": "Pneumonia",
    "pneumothorax": "Pneumothorax",
    "consolidation": "Consolidation",
    "pulmonary edema": "Edema",
    "emphysema": "Emphysema",
    "pulmonary fibrosis": "Fibrosis",
    "pleural thickening": "Pleural_Thickening",
}
TUNED, HELD_OUT = 1, 3
"""What is left of a report's uid after dividing by 4."""


def coded_reports(part: int) -> core.Corpus:
    """The findings and impression of each report, with a column of 0 and 1 for each finding."""
    reports = core.read_documents(
        corpora.DATA / "chest" / "reports.csv",
        text_columns=("findings", "impression"),
        id_column="uid",
    )
    texts = dict(zip(reports.ids, reports.texts, strict=True))
    uids = corpora.column("chest/labels.csv", "uid")
    labels = {name: corpora.column("chest/labels.csv", column) for name, column in LABELS.items()}
    coded = core.Corpus([texts.get(uid, "") for uid in uids], uids, labels)
    return coded.select([n for n, uid in enumerate(uids) if int(uid) % 4 == part and uid in texts])


def scores(corpus: core.Corpus, names: list[str], counted: list[str]) -> list[float]:
    """Micro-averaged precision, recall and F1, where the `counted` statuses mean yes."""
    from sklearn.metrics import precision_recall_fscore_support

    called = np.isin(list(core.count_findings(corpus, names).statuses.values()), counted)
    truly = np.array([corpus.columns[name] for name in names]) == "1"
    found = precision_recall_fscore_support(
        truly.ravel(), called.ravel(), average="binary", zero_division=0
    )
    return [float(value) for value in found[:3]]


def quality() -> None:
    header("Reports", "Counted", "Precision", "Recall", "Micro F1")
    for name, part in (("tuned on", TUNED), ("held out", HELD_OUT)):
        corpus = coded_reports(part)
        for counted in (["present"], ["present", "uncertain"]):
            found = scores(corpus, list(LABELS), counted)
            row(f"{len(corpus)} {name}", " or ".join(counted), *found)
    header("Held out", "Coded", "Precision", "Recall", "F1")
    for name in LABELS:
        row(name, corpus.columns[name].count("1"), *scores(corpus, [name], ["present"]))


def speed() -> None:
    sample = core.load_sample("reports").texts
    header("100,000 reports", "Four matrices, s", "All findings, s", "Ratio", "One changed, s")
    for name, texts in (
        ("recombined sentences", corpora.reports(100_000)),
        ("built-in reports, with headings", list(islice(cycle(sample), 100_000))),
        ("chest radiographs, each on one line", corpora.chest_reports(100_000)),
    ):
        row(name, *_times(texts))


def _times(texts: list[str]) -> list[float]:
    matrices = best(lambda: list(map(core.analyze(texts).matrix, Weighting)), 2)
    findings = best(lambda: core.count_findings(texts), 2)
    finder = Finder(core.Corpus(texts, texts))
    effusion = finder.tally(built_in()["pleural effusion"]).finding
    changed = replace(effusion, wordings=(*effusion.wordings, "blunt* ... costophrenic"))
    return [matrices, findings, findings / matrices, best(lambda: finder.try_out(changed))]


def main() -> None:
    if corpora.DATA.is_dir():
        quality()
    speed()
