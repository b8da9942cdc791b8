"""A finding's prevalence by any column: by its values, by bands of numbers, or by date."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..arrays import Ints, distinct
from ..corpus.documents import Corpus
from ..corpus.labels import BLANK, each_label, read_labels
from ..text.assertions import Status
from .proportions import Share
from .tally import Tally

_MOST_VALUES, _MOST_MONTHS = 15, 24
_FEW_NUMBERS = 12
_NUMBER = re.compile(r"(-?\d{1,15}(?:[.,]\d{1,2}|\.\d+)?) ?%?")
_ISO_DATE = re.compile(r"(\d{4})[-/](\d\d)[-/]\d\d\b.*")
_LOCAL_DATE = re.compile(r"\d\d?[-/. ]\w{1,9}[-/. ](\d{4})\b.*")


@dataclass(frozen=True, eq=False, repr=False)
class Groups:
    names: list[str]
    codes: Ints
    rows: Ints
    """Pairs: a place in `names`, and a report in that group. Each report is in at least one."""

    @property
    def overlap(self) -> bool:
        return len(distinct(self.rows)) < len(self.rows)


@dataclass(frozen=True)
class Prevalence:
    group: str
    present: Share
    uncertain: int


def usual_column(corpus: Corpus) -> str:
    """The label, or else the column with the fewest values that still tell reports apart."""
    sizes = {name: len(set(each_label(values)[0])) for name, values in corpus.columns.items()}
    return corpus.label_column or min(sizes, key=lambda name: (sizes[name] < 2, sizes[name]))


def group(values: list[str]) -> Groups:
    """A cell that lists several labels puts its report in the group of each."""
    parts, rows = each_label(values)
    labels = read_labels(parts)
    ordered = _in_order(labels.names)
    if ordered:
        names = list(dict.fromkeys(ordered[name] for name in ordered))
        places = {name: place for place, name in enumerate(names)}
        moved = [places.get(ordered.get(name, ""), len(names)) for name in labels.names]
    else:
        names = labels.names[:_MOST_VALUES]
        moved = [min(place, len(names)) for place in range(len(labels.names))]
    names = [*names, "(all others)", "(blank)"]
    size, named = len(names), labels.codes != BLANK
    blank = np.delete(np.arange(len(values)), rows[named])
    codes = np.append(np.array(moved, int)[labels.codes[named]], np.full(len(blank), size - 1))
    rows, codes = np.divmod(distinct(np.append(rows[named], blank) * size + codes), size)
    return Groups(names, codes, rows)


def prevalence_by(tally: Tally, groups: Groups) -> list[Prevalence]:
    def counts(rows: Ints) -> list[int]:
        codes = groups.codes[np.isin(groups.rows, rows)]
        return list(map(int, np.bincount(codes, minlength=len(groups.names))))

    kinds = tally.rows(Status.PRESENT), tally.rows(Status.UNCERTAIN), np.flatnonzero(tally.included)
    return [
        Prevalence(name, Share(present, total), uncertain)
        for name, present, uncertain, total in zip(groups.names, *map(counts, kinds), strict=True)
        if total
    ]


def _in_order(names: list[str]) -> dict[str, str]:
    """Where nearly all are numbers or dates: those from low to high, each with its group."""
    ways: list[tuple[re.Pattern[str], Callable[[list[re.Match[str]]], dict[str, str]]]]
    ways = [(_NUMBER, _bands), (_ISO_DATE, _periods), (_LOCAL_DATE, _periods)]
    for pattern, grouped in ways:
        found = [match for name in names if (match := pattern.fullmatch(name))]
        if found and len(found) >= 0.9 * len(names):
            return grouped(found)
    return {}


def _bands(found: list[re.Match[str]]) -> dict[str, str]:
    numbers = sorted((float(match[1].replace(",", ".")), match[0]) for match in found)
    spread = numbers[-1][0] - numbers[0][0]
    if len(numbers) <= _FEW_NUMBERS or not spread:
        return {name: name for _, name in numbers}
    least = spread / _FEW_NUMBERS
    unit = 10.0 ** np.floor(np.log10(least))
    width = next(unit * step for step in (1, 2, 5, 10) if unit * step >= least)
    bands = {name: np.floor(round(number / width, 9)) for number, name in numbers}
    return {name: f"{n * width:.12g} to <{(n + 1) * width:.12g}" for name, n in bands.items()}


def _periods(found: list[re.Match[str]]) -> dict[str, str]:
    """Months, or years where those are many. 03/04/2024 may be March or April, so it has a year."""
    dates = sorted((match.groups(), match[0]) for match in found)
    parts = 2 if len({date for date, _ in dates}) <= _MOST_MONTHS else 1
    return {name: "-".join(date[:parts]) for date, name in dates}
