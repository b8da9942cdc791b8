"""Which part of the body a general word such as "effusion" is about.

1. The part named nearest in its sentence: before it, or after it in the same clause. Parts that
   are listed with that one count too: "hepatic and renal cysts", "cysts in the liver and kidneys".
2. Failing that, the lung, if the report is at least half about the chest, or names neither a part
   nor a scan, which could be of anything.
3. Failing that, the part that the report named last, or else the one that it names next.
"""

from collections.abc import Mapping

import numpy as np

from ..arrays import Flags, Ints, row_of
from ..text.words.lexicon import word_set
from .index import NOWHERE, Spans, WordIndex

_DEFAULT = "lung"
_SCANS = [
    "CT|CECT|tomogra*|PET|MRI|resonance|weighted|gadolinium|hyperintens*|hypointens*|enhancing",
    "ultrasound|*sonogra*|USG|*echoic|*echogenic*|angiogra*|arteriogra*",
]
_JOINERS = word_set("and or , /")
_FILLERS = word_set("the both left right bilateral either each in within")
_PREPOSITIONS = word_set("in within of to on at involving throughout")
_ENDS_A_NAME = _JOINERS | word_set(". ; ) ( bilaterally measuring with as")
_ADJECTIVE = "(?i)(ic|al|ary|ian|ine)$"
_LONGEST_GAP, _LONGEST_LIST = 4, 4


class Sites:
    """`named` holds the places where each of the competing parts is named."""

    def __init__(self, index: WordIndex, named: Mapping[str, Ints]) -> None:
        self._index, self._names = index, [_DEFAULT, *(name for name in named if name != _DEFAULT)]
        found = [named.get(name, NOWHERE.starts) for name in self._names]
        codes = np.repeat(np.arange(len(found), dtype=np.int8), list(map(len, found)))
        places = np.concatenate(found)
        order = np.argsort(places, kind="stable")
        offsets = index.scan.document_offsets
        of_all, of_default, of_scans = (
            np.diff(np.searchsorted(each, offsets))
            for each in (places[order], found[0], index.find(_SCANS).starts)
        )
        self._names_any = of_all > 0
        self._about_default = np.where(of_all, 2 * of_default >= of_all, of_scans == 0)
        # One more at each end, outside the text, so that every word has two neighbours.
        self._places = np.concatenate([[-1], places[order], [offsets[-1]]])
        self._codes = np.pad(codes[order], 1)

    def are_about(self, site: str, spans: Spans) -> Flags:
        index, offsets = self._index, self._index.scan.document_offsets
        next_one = np.searchsorted(self._places, spans.ends)
        before, after = self._places[next_one - 1], self._places[next_one]
        document = row_of(offsets, spans.starts)
        in_sentence = index.sentence_of(before) == index.sentence_of(spans.starts)
        nearer_after = ~in_sentence | (after - spans.ends < spans.starts - before - 1)
        follows = nearer_after & index.clauses.in_one(spans.ends - 1, after)
        last, coming = self._codes[next_one - 1], self._codes[next_one]
        about = np.select(
            [
                follows,
                in_sentence,
                self._about_default[document],
                before >= offsets[document],
                self._names_any[document],
            ],
            [coming, last, self._names.index(_DEFAULT), last, coming],
            default=-1,
        )
        code = self._names.index(site)
        fits: Flags = about == code
        for asked, nearest, step in (follows, next_one, 1), (in_sentence, next_one - 1, -1):
            asked = np.flatnonzero(asked & ~fits & (follows == (step > 0)))
            fits[asked] = self._listed_with(code, nearest[asked], step)
        return fits

    def _listed_with(self, code: int, nearest: Ints, step: int) -> Flags:
        """Whether a list of parts that runs on from each nearest name, or back, has that one."""
        found, rows = np.zeros(len(nearest), bool), np.arange(len(nearest))
        for _ in range(_LONGEST_LIST):
            other = (nearest + step).clip(0, len(self._places) - 1)
            first, second = np.sort(self._places[[nearest, other]], axis=0)
            close = np.flatnonzero((first >= 0) & (second - first <= _LONGEST_GAP + 1))
            if not len(close):
                break
            listed = close[self._are_listed(first[close], second[close], step)]
            nearest, rows = other[listed], rows[listed]
            found[rows] |= self._codes[nearest] == code
        return found

    def _are_listed(self, first: Ints, second: Ints, step: int) -> Flags:
        """Not in "mass in the liver and pulmonary nodules", where each has a finding of its own."""
        scanned, sentence_of = self._index.scan, self._index.sentence_of
        gap = first[:, None] + np.arange(1, _LONGEST_GAP + 1)
        words, past = scanned.at(gap), gap >= second[:, None]
        listed: Flags = sentence_of(first) == sentence_of(second)
        listed &= (scanned.among(_JOINERS | _FILLERS)[words] | past).all(axis=1)
        listed &= (scanned.among(_JOINERS)[words] & ~past).any(axis=1)
        if step > 0:
            is_last = sentence_of(second + 1) > sentence_of(second)
            is_last |= scanned.among(_ENDS_A_NAME)[scanned.at(second + 1)]
            return listed & is_last
        adjectives = scanned.fits(_ADJECTIVE, np.array([first, second]))
        earlier = scanned.at(first[:, None] - np.arange(1, 4))
        are_subjects = ~adjectives.any(axis=0) & ~scanned.among(_PREPOSITIONS)[earlier].any(axis=1)
        are_subjects &= ~scanned.among({","})[words[:, 0]]
        listed &= adjectives.all(axis=0) | are_subjects
        return listed
