"""Labels as people type them: "Normal", "normal" and "normal." are one."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Ints
from ..limits import Limits
from ..messages import counted, listed_names, quoted
from .columns import find_column
from .documents import Corpus
from .tabular.tables import CELL_BYTES

BLANK = -1
_MOST_SPLIT = 200
_SAMPLE = 500


@dataclass(frozen=True, eq=False, repr=False)
class Labels:
    names: list[str]
    """Commonest first, each in its commonest spelling."""
    codes: Ints
    """For each document, its place in `names`, or BLANK."""
    notices: list[str]

    def code(self, name: str) -> int | None:
        keys = list(map(_key, self.names))
        return keys.index(_key(name)) if _key(name) in keys else None


def read_labels(values: list[str]) -> Labels:
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    keys = {}
    for value, count in Counter(values).items():
        keys[value] = _key(value)
        spellings[keys[value]][" ".join(value.split())] += count
    spellings.pop("", None)
    ranked = sorted(spellings, key=lambda key: -spellings[key].total())
    names = {key: spellings[key].most_common(1)[0][0] for key in ranked}
    places = {key: place for place, key in enumerate(ranked)}
    merged = [names[key] for key in ranked if len(spellings[key]) > 1]
    notice = (
        f"Merged labels that differ only in case, spacing or a full stop: {listed_names(merged)}."
    )
    codes = np.array([places.get(keys[value], BLANK) for value in values], np.int64)
    return Labels(list(names.values()), codes, [notice] if merged else [])


def split_labels(corpus: Corpus, column: str, limits: Limits) -> tuple[Corpus, str]:
    """Adds a yes or no column for each label in cells such as "Cardiomegaly;Effusion".

    The new columns, commonest first, are named as in "Problems: Effusion". Also gives a notice.
    """
    column = find_column(corpus.columns, column)
    cells = corpus.columns[column]
    separator = _separator(cells) or ";"
    parts = {cell: _parts(cell, separator) for cell in dict.fromkeys(cells)}
    labels = read_labels([part for cell in cells for part in parts[cell]]).names
    names = labels[:_MOST_SPLIT]
    limits.check_size(CELL_BYTES * len(corpus) * (len(corpus.columns) + len(names)))
    keys = {cell: set(map(_key, own)) for cell, own in parts.items()}
    held = [keys[cell] for cell in cells]
    # A file that has no such column says nothing about its documents' labels.
    files = corpus.columns.get("file", [""] * len(cells))
    labelled = {file for file, cell in zip(files, cells, strict=True) if cell}
    nos = ["no" if file in labelled else "" for file in files]
    added = {
        f"{column}: {name}": [
            "yes" if key in own else no for own, no in zip(held, nos, strict=True)
        ]
        for name, key in zip(names, map(_key, names), strict=True)
    }
    notice = f"Split {quoted(column)} into {counted(len(names), 'column')} of yes or no"
    notice += f", for the commonest of {len(labels):,} labels." if labels != names else "."
    if blank := held.count(set()) - nos.count(""):
        notice += f" An empty cell is no in each ({counted(blank, 'document')})."
    return replace(corpus, columns={**corpus.columns, **added}), notice


def columns_with_several(corpus: Corpus) -> list[str]:
    """Those whose cells list short labels that recur, and so not the columns of prose."""
    return [name for name, cells in corpus.columns.items() if _listing_separator(cells)]


def each_label(cells: list[str]) -> tuple[list[str], Ints]:
    """The labels in a column, each with its row. Cells that list several are taken apart."""
    if not (separator := _listing_separator(cells)):
        return cells, np.arange(len(cells))
    parts = {cell: dict.fromkeys(_parts(cell, separator)) for cell in set(cells)}
    rows = np.repeat(np.arange(len(cells)), [len(parts[cell]) for cell in cells])
    return [part for cell in cells for part in parts[cell]], rows


def _listing_separator(cells: list[str]) -> str | None:
    if not (separator := _separator(sample := cells[:: 1 + len(cells) // _SAMPLE])):
        return None
    parts_of = {cell: _parts(cell, separator) for cell in set(sample)}
    parts = [part for cell in sample for part in parts_of[cell]]
    is_short = sum(part.count(" ") for part in parts) < 3 * len(parts)
    is_list = is_short and (separator in ";|" or 2 * len(set(parts)) < len(parts))
    return separator if is_list else None


def _separator(cells: list[str]) -> str | None:
    """The one that most cells hold. A label may have a comma in it, so that comes last."""
    counts = {mark: sum(mark in cell for cell in cells) for mark in ";|\n,"}
    best = max(counts, key=lambda mark: counts[mark] / (20 if mark == "," else 1))
    return best if 100 * counts[best] > len(cells) else None


def _parts(cell: str, separator: str) -> list[str]:
    """Also of a list as Python writes it: ['Mass', 'Nodule']."""
    if is_list := cell.startswith("[") and cell.endswith("]"):
        cell = cell[1:-1]
    return [
        part.strip(" '\"" if is_list else None) for part in cell.split(separator) if part.strip()
    ]


def _key(value: str) -> str:
    value = " ".join(unicodedata.normalize("NFKC", value).casefold().split())
    return value.rstrip(". ") or value
