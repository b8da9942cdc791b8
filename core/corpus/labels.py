"""Labels as people type them: "Normal", "normal" and "normal." are one."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from ..messages import listed_names

BLANK = -1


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


def _key(value: str) -> str:
    value = " ".join(unicodedata.normalize("NFKC", value).casefold().split())
    return value.rstrip(". ") or value
