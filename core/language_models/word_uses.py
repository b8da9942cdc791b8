"""One word in many sentences: the vector of each use at each layer, and a map of them."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import numpy as np

from ..arrays import Floats
from ..corpus.documents import Corpus
from ..corpus.samples import REPORTS_SAMPLE, load_sample
from ..text.annotated import Text
from ..vectors.algebra import one_thread, unit
from .network import Inside, run
from .pieces import END, START, piece_ids

TYPED = "your sentence"
_MOST_USES, _ENOUGH_USES, _BESIDE_EXAMPLES = 14, 6, 4
_REACH = 60
"""Pieces on either side of the word."""
_MOST_LOOKED_AT = 60
_LONGEST_LABEL = 22


@dataclass(frozen=True)
class Use:
    before: str
    word: str
    after: str
    group: str
    """Its sense, or else where it comes from."""

    @property
    def sentence(self) -> str:
        return self.before + self.word + self.after

    @property
    def label(self) -> str:
        """The word between its neighbours, if there is room for them."""
        left = "".join(self.before.split()[-1:]) + " " * self.before.endswith(" ")
        right = " " * self.after.startswith(" ") + "".join(self.after.split()[:1])
        options = left + self.word + right, self.word + right, left + self.word
        fitting = (option.strip(" .,;:") for option in options if len(option) <= _LONGEST_LABEL)
        return next(fitting, self.word)


@dataclass(frozen=True, eq=False, repr=False)
class Uses:
    uses: Sequence[Use]
    vectors: Floats
    """By layer and use, at length 1. A word of several pieces has their mean."""

    @cached_property
    def cosines(self) -> Floats:
        return np.asarray(self.vectors @ self.vectors.transpose(0, 2, 1))

    @cached_property
    def places(self) -> Floats:
        """By layer and use: each layer's PCA, all to one scale, and turned to match the next."""
        from scipy.linalg import orthogonal_procrustes

        places = np.zeros((*self.vectors.shape[:2], 2))
        with one_thread():
            centred = self.vectors - self.vectors.mean(axis=1, keepdims=True)
            directions, sizes, _ = np.linalg.svd(centred, full_matrices=False)
        places[..., : len(self.uses)] = (directions * sizes[:, None])[..., :2]
        for layer in reversed(range(len(places) - 1)):
            places[layer] @= orthogonal_procrustes(places[layer], places[layer + 1])[0]
        return places

    def nearest(self, layer: int, use: int) -> int:
        others = np.arange(len(self.uses)) != use
        return int(np.where(others, self.cosines[layer, use], -2).argmax())

    def mean_cosine(self, layer: int) -> float:
        return float(self.cosines[layer][np.triu_indices(len(self.uses), 1)].mean())

    def within_and_between(self, layer: int, senses: Sequence[str]) -> tuple[float, float]:
        """The mean cosine of two uses with the same one of `senses`, and with different ones."""
        groups = np.array([use.group for use in self.uses])
        known = np.isin(groups, senses)
        pairs, same = np.triu(np.outer(known, known), 1), groups[:, None] == groups
        cosines = self.cosines[layer]
        return float(cosines[pairs & same].mean()), float(cosines[pairs & ~same].mean())


@cache
def senses() -> dict[str, dict[str, list[str]]]:
    """For each word, sentences in each of its senses."""
    return tomllib.loads(files(__package__).joinpath("senses.toml").read_text("utf-8"))


@cache
def example_uses(word: str) -> list[Use]:
    """For a word of `senses`."""
    return [
        use
        for sense, sentences in senses()[word].items()
        for use in find_uses(word, Text(sentences), sense, len(sentences))
    ]


def gather_uses(word: str, corpus: Corpus, typed: str) -> tuple[Use, ...]:
    """The examples, the documents' uses, the built-in reports' if those are few, and the typed."""
    found = list(example_uses(word)) if word in senses() else []
    found += find_uses(word, corpus.text, "documents", _BESIDE_EXAMPLES if found else _MOST_USES)
    if len(found) < _ENOUGH_USES and corpus.sample != REPORTS_SAMPLE:
        reports = load_sample(REPORTS_SAMPLE).text
        found += find_uses(word, reports, "built-in reports", _MOST_USES - len(found))
    return (*found, *find_uses(word, Text([typed]), TYPED, _BESIDE_EXAMPLES))


def find_uses(word: str, text: Text, group: str, most: int) -> list[Use]:
    """Up to `most` different ones, from all over the text. `word` is in lower case."""
    places = np.flatnonzero(text.scan.among({word})[text.scan.ids])
    places = places[:: len(places) // _MOST_LOOKED_AT + 1]
    found = [
        Use(_one_line(before)[-400:], match, _one_line(after)[:400], group)
        for _, before, match, after in text.quotes(places, places + 1)
    ]
    return list(dict.fromkeys(found))[:most]


def read_uses(uses: Sequence[Use]) -> Uses:
    return Uses(uses, unit(np.stack([_by_layer(use) for use in uses], axis=1)))


def _by_layer(use: Use) -> Floats:
    ids = piece_ids(use.sentence)
    start, end = len(piece_ids(use.before)), len(piece_ids(use.before + use.word))
    start = max(0, min(start, end - 1))  # the "mm" of "9mm" may share a piece with the 9
    first = max(0, start - _REACH)
    [states] = run([START, *ids[first : end + _REACH], END], Inside.STATES)
    return np.asarray(states[:, 1 + start - first : 1 + max(end, 1) - first].mean(axis=1))


def _one_line(text: str) -> str:
    return " ".join(f"|{text}|".split())[1:-1]
