"""Cross-validation with many labels beside scikit-learn's pipeline, and at ten times the input."""

from functools import partial

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline

import core
from core.classify.estimators import PENALTY_C
from core.corpus.documents import numbered_ids

from .corpora import DATA, column, real_chest_reports, reports
from .timing import best, header, row, seconds


def analysed(texts: list[str], labels: list[str]) -> core.Analysis:
    corpus = core.Corpus(texts, numbered_ids(len(texts)), {"label": labels}, "label")
    return core.analyze(corpus, "plain", "sklearn")


def many_labels() -> None:
    labels = [terms.split(";")[0] for terms in column("chest/reports.csv", "MeSH")]
    task = core.classification_task(analysed(real_chest_reports(), labels))
    texts, folds = (
        task.analysis.corpus.select(task.rows.tolist()).texts,
        PredefinedSplit(task.folds),
    )
    header(f"{len(task.classes)} labels", "Seconds", "scikit-learn's pipeline", "Times its speed")
    for name, sizes in ("Words", (1, 1)), ("Words and pairs", (1, 2)):
        pipeline = make_pipeline(
            TfidfVectorizer(token_pattern=r"\w+", ngram_range=sizes),
            LogisticRegression(C=PENALTY_C, solver="newton-cg"),
        )
        theirs = seconds(partial(cross_val_predict, pipeline, texts, task.truth, cv=folds))
        ours = seconds(partial(core.cross_validate, task, core.Method(ngrams=sizes)))
        row(name, ours, theirs, f"{theirs / ours:.1f}×")


def growth() -> None:
    def taken(count: int) -> float:
        texts = reports(count)
        analysis = analysed(texts, ["ct" if "CT" in text else "other" for text in texts])
        return best(lambda: core.cross_validate(core.classification_task(analysis)), 2)

    small, large = taken(10_000), taken(100_000)
    header("Cross-validation of 10,000 reports, seconds", "Of 100,000", "Ratio")
    row(small, large, large / small)


def main() -> None:
    growth()
    if DATA.is_dir():
        many_labels()
