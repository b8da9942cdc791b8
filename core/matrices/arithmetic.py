"""The working behind one cell, in words and with its real numbers."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from .analysis import Analysis
from .weights import Formula, LogBase, RowNorm, Weighting, row_sizes, term_frequency

STEPS = ("binary", "count", "length", "tf", "df", "idf", "size", "tfidf")
_MOST_PARTS = 5
_LOGS = {LogBase.TEN: "log₁₀", LogBase.E: "ln", LogBase.TWO: "log₂"}
_ROW_SIZES = {RowNorm.L1: "document's sum", RowNorm.L2: "vector length"}


@dataclass(frozen=True)
class Step:
    name: str
    working: str
    """Empty for a value that is simply counted."""
    value: float


@dataclass(frozen=True)
class Cell:
    steps: dict[str, Step]
    """By the keys in STEPS. "length" and "size" are divisors, there only when worked out."""
    remark: str
    """Why the weight is 0, or else where its numbers come from."""


def number(value: float) -> str:
    """Four decimals, or three digits for a weight so small that it would read as 0."""
    if 0 < abs(value) < 0.001:
        return np.format_float_positional(value, precision=3, fractional=False)
    return f"{value:,.4f}".rstrip("0").rstrip(".")


def formula_of(weighting: Weighting, formula: Formula) -> str:
    length = "its sum in the document" if formula.sublinear else "terms in the document"
    return {
        Weighting.BINARY: "1 if the term is present",
        Weighting.COUNT: "times the term occurs",
        Weighting.TF: _tf("count", length, formula),
        Weighting.TFIDF: _tfidf("TF", "IDF", _ROW_SIZES.get(formula.row_norm)),
    }[weighting]


def idf_formula(formula: Formula, documents: str = "N", df: str = "df") -> str:
    ratio = f"(1 + {documents}) / (1 + {df})" if formula.smooth else f"{documents} / {df}"
    return f"{_LOGS[formula.log_base]}({ratio})" + (" + 1" if formula.add_one else "")


def explain(analysis: Analysis, row: int, column: int) -> Cell:
    formula, documents = analysis.formula, len(analysis.corpus)
    rows = {kind: analysis.matrix(kind, slice(row, row + 1)) for kind in Weighting}
    binary, count, tf, tfidf = (float(rows[kind][0, column]) for kind in Weighting)
    df, idf = int(analysis.counts.document_frequency[column]), float(analysis.idf[column])
    steps = {"binary": Step("Binary", "", binary), "count": Step("Count", "", count)}

    length = number(rows[Weighting.COUNT].sum())
    if formula.sublinear and formula.divide_by_length and count:
        bare = Formula(divide_by_length=False, sublinear=True)
        damped = term_frequency(rows[Weighting.COUNT], bare)
        steps["length"] = _divisor("Sum of 1 + ln count", damped, RowNorm.L1)
        length = number(steps["length"].value)
    has_tf = count if formula.sublinear else formula.divide_by_length and length != "0"
    steps["tf"] = Step("TF", _tf(number(count), length, formula) if has_tf else "", tf)
    steps |= idf_steps(analysis, column)

    size = None
    if formula.row_norm != RowNorm.NONE and rows[Weighting.TFIDF].nnz:
        unscaled = rows[Weighting.TF].multiply(analysis.idf).tocsr()
        name = f"{_ROW_SIZES[formula.row_norm].capitalize()}, over each term's TF × IDF"
        steps["size"] = _divisor(name, unscaled, formula.row_norm)
        size = number(steps["size"].value)
    steps["tfidf"] = Step("TF-IDF", _tfidf(number(tf), number(idf), size), tfidf)
    remark = f"The term is in {df:,} of the {documents:,} documents: that is its df."
    if not count:
        remark = "The term is not in this document, so every weight is 0."
    elif not tfidf:
        remark = "The term is in every document, so it tells none apart: IDF and TF-IDF are 0."
    return Cell(steps, remark)


def idf_steps(analysis: Analysis, column: int) -> dict[str, Step]:
    df = int(analysis.counts.document_frequency[column])
    working = idf_formula(analysis.formula, f"{len(analysis.corpus):,}", f"{df:,}")
    return {"df": Step("df", "", df), "idf": Step("IDF", working, float(analysis.idf[column]))}


def _divisor(name: str, row: sparse.csr_matrix, norm: RowNorm) -> Step:
    """Equal values are written once, with how many there are, and the smallest as one sum."""
    values, times = np.unique(row.data[row.data != 0].round(10), return_counts=True)
    values, times = values[::-1], times[::-1]
    power, mark = (2, "²") if norm == RowNorm.L2 else (1, "")
    written = _MOST_PARTS - 1 if len(values) > _MOST_PARTS else _MOST_PARTS
    parts = [
        f"{count} × " * (count > 1) + number(value) + mark
        for value, count in zip(values[:written].tolist(), times.tolist(), strict=False)
    ]
    if len(values) > written:
        rest = values[written:] ** power @ times[written:]
        parts.append(f"{number(rest)} for the other {times[written:].sum():,}")
    total = " + ".join(parts)
    return Step(name, f"√({total})" if mark else total, float(row_sizes(row, norm)[0]))


def _tf(count: str, length: str, formula: Formula) -> str:
    if formula.sublinear:
        count = f"(1 + ln {count})" if formula.divide_by_length else f"1 + ln {count}"
    return f"{count} / {length}" if formula.divide_by_length else count


def _tfidf(tf: str, idf: str, row_size: str | None) -> str:
    return f"{tf} × {idf}" + (f" / {row_size}" if row_size else "")
