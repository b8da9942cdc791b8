"""Where each wording occurs, without reading the text again.

The index lists every word's positions. For "pleural effusion" it takes the positions of the rarer
word, say effusion at 7 and 31, and keeps those with "pleural" one step before: the span 6 to 8.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np
import pyarrow.compute as pc
from scipy import sparse

from ..arrays import Flags, Ints, ranges, row_of
from ..arrow import from_strings, to_flags
from ..text.words.clinical_words import FUNCTION_WORDS
from ..text.words.lexicon import word_set
from ..text.words.scan import Scan
from .clauses import Clauses
from .definitions import readings_of, sites
from .wordings import (
    HYPHEN,
    WILDCARD,
    Choice,
    Phrase,
    Wording,
    number_forms,
    spelled_alike,
)

GAP = 8
"""The most tokens that "..." stands for."""
_LANDMARKS = tuple(
    word_set("""heart cardiac atrial ventricular aorta aortic coronary carotid iliac artery vein
    rib sternum sternal clavicle clavicular scapula diaphragm node nodal lymph nerve skin MCL""")
)
"""Parts of the body that are no site."""


@dataclass(frozen=True, eq=False)
class Spans:
    """Ranges of tokens, in the order of their starts."""

    starts: Ints
    ends: Ints

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, which: Flags | Ints) -> "Spans":
        return Spans(self.starts[which], self.ends[which])

    @property
    def keys(self) -> Ints:
        """A number for each span. They sort by start, and the longer first."""
        return (self.starts << 16) - (self.ends - self.starts)


NOWHERE = Spans(np.empty(0, np.int64), np.empty(0, np.int64))


def together(parts: Iterable[Spans]) -> Spans:
    found = [part for part in parts if len(part)] or [NOWHERE]
    spans = Spans(*np.concatenate([(part.starts, part.ends) for part in found], axis=1))
    return spans[np.argsort(spans.keys, kind="stable")]


class WordIndex:
    def __init__(self, scanned: Scan, sentence_offsets: Ints) -> None:
        self.scan, self.sentence_offsets = scanned, sentence_offsets
        self.spellings = spelled_alike(scanned.words)
        self._spelled = defaultdict(list)
        for word, spelling in enumerate(self.spellings):
            self._spelled[spelling].append(word)
        # A wildcard tries the word as written too: respelled, gastroesophageal has no "gastro".
        self._both_ways = from_strings([*self.spellings, *scanned.folded])
        self._fitting: dict[Choice, Ints] = {}
        self._is_hyphen = self._flags(self._spelled[HYPHEN])
        # A matrix with a row for each token, turned into columns, is sorted by word in one pass.
        size = len(scanned.ids)
        rows = np.ones(size, bool), scanned.ids, np.arange(size + 1, dtype=np.int32)
        columns = sparse.csr_matrix(rows, (size, len(scanned.words))).tocsc()
        self._positions: Ints = columns.indices
        self._offsets: Ints = columns.indptr
        self.occurrences: Ints = np.diff(self._offsets)

    def find(self, wordings: Iterable[str]) -> Spans:
        ways = (way for typed in wordings for way in readings_of(typed))
        return together(map(self._wording, ways))

    def words(self, choice: Choice) -> Ints:
        """The distinct words of the text that fit one place in a wording."""
        if choice not in self._fitting:
            self._fitting[choice] = self._look_up(choice)
        return self._fitting[choice]

    def _look_up(self, choice: Choice) -> Ints:
        found: set[int] = set()
        for typed, spelling in zip(choice, spelled_alike(choice), strict=True):
            if WILDCARD in spelling:
                for pattern in {spelling, typed.lower()}:
                    fits = to_flags(pc.match_like(self._both_ways, pattern.replace(WILDCARD, "%")))
                    found.update((np.flatnonzero(fits) % len(self.spellings)).tolist())
            elif spelling in FUNCTION_WORDS and typed.isupper() and len(typed) > 1:
                # "AS" is aortic stenosis, and must leave "as" alone.
                found.update(w for w in self._spelled[spelling] if self.scan.words[w] == typed)
            else:
                found.update(*(self._spelled.get(form, ()) for form in number_forms(spelling)))
        return np.fromiter(found, np.intp, len(found))

    def sentence_of(self, positions: Ints) -> Ints:
        return row_of(self.sentence_offsets, positions)

    @cached_property
    def sites(self) -> dict[str, Ints]:
        """Where each part of the body is named. A "gall bladder" names no bladder."""
        named = {site: self.find(wordings) for site, wordings in sites().items()}
        is_inside = np.zeros(len(self.scan.ids), bool)
        for spans in named.values():
            is_inside[ranges(spans.starts + 1, spans.ends)] = True
        return {site: spans.starts[~is_inside[spans.starts]] for site, spans in named.items()}

    @cached_property
    def clauses(self) -> Clauses:
        is_part = np.zeros(len(self.scan.ids), bool)
        for places in (*self.sites.values(), self._places(self.words(_LANDMARKS))):
            is_part[places] = True
        return Clauses(self.scan, self.sentence_offsets, is_part, self._places)

    def _wording(self, wording: Wording) -> Spans:
        """Most wordings have a word that the text lacks, which shows before any search."""
        if all(len(self.words(choice)) for phrase in wording for choice in phrase):
            return reduce(self._near, map(self._phrase, wording))
        return NOWHERE

    def _phrase(self, phrase: Phrase) -> Spans:
        words = [self.words(choice) for choice in phrase]
        rarest = int(np.argmin([self.occurrences[each].sum() for each in words]))
        firsts = lasts = self._places(words[rarest])
        if len(words) == 1 or not len(firsts):
            return Spans(firsts, lasts + 1)
        for each in words[rarest + 1 :]:
            lasts, fits = self._step(lasts, 1, each)
            firsts, lasts = firsts[fits], lasts[fits]
        for each in reversed(words[:rarest]):
            firsts, fits = self._step(firsts, -1, each)
            firsts, lasts = firsts[fits], lasts[fits]
        return Spans(firsts, lasts + 1)[self.sentence_of(firsts) == self.sentence_of(lasts)]

    def _step(self, positions: Ints, step: int, words: Ints) -> tuple[Ints, Flags]:
        """The next or previous word, past a hyphen, and whether it is one of `words`."""
        positions = positions + step
        positions += step * self._is_hyphen[self.scan.at(positions)]
        return positions, self._flags(words)[self.scan.at(positions)]

    def _near(self, left: Spans, right: Spans) -> Spans:
        """Each left span with the next right one, and each right one with the left before it."""
        if not len(left) or not len(right):
            return NOWHERE
        left = left[np.argsort(left.ends, kind="stable")]
        after = np.searchsorted(right.starts, left.ends).clip(max=len(right) - 1)
        before = np.searchsorted(left.ends, right.starts, side="right") - 1
        return together([self._close(left, right[after]), self._close(left[before], right)])

    def _close(self, left: Spans, right: Spans) -> Spans:
        near = (left.ends <= right.starts) & (right.starts <= left.ends + GAP)
        left, right = left[near], right[near]
        # The right span's own first word may be one that starts a clause: "heart ... normal".
        joined = self.clauses.in_one(left.ends - 1, right.starts - 1)
        if len(apart := np.flatnonzero(~joined)):
            joined[apart] = self.clauses.go_on_with(left.ends[apart] - 1, right.ends[apart] - 1)
        joined &= self.sentence_of(left.starts) == self.sentence_of(right.starts)
        return Spans(left.starts, right.ends)[joined]

    def _places(self, words: Ints) -> Ints:
        places = self._positions[ranges(self._offsets[words], self._offsets[words + 1])]
        return np.sort(places).astype(np.int64)

    def _flags(self, words: Ints | list[int]) -> Flags:
        flags = np.zeros(len(self.spellings), bool)
        flags[words] = True
        return flags
