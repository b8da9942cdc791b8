"""Which part of the body a general word such as "effusion" is about.

1. The part named nearest in its sentence: before it, or after it in the same clause.
2. Failing that, the lung, if the report names no part or is at least half about the chest.
3. Failing that, the part that the report named last, or else the one that it names next.
"""

from collections.abc import Mapping

import numpy as np

from ..arrays import Flags, Ints, row_of
from .index import NOWHERE, Spans, WordIndex

_DEFAULT = "lung"


class Sites:
    """`named` holds the places where each of the competing parts is named."""

    def __init__(self, index: WordIndex, named: Mapping[str, Ints]) -> None:
        self._index, self._names = index, [_DEFAULT, *(name for name in named if name != _DEFAULT)]
        found = [named.get(name, NOWHERE.starts) for name in self._names]
        codes = np.repeat(np.arange(len(found), dtype=np.int8), list(map(len, found)))
        places = np.concatenate(found)
        order = np.argsort(places, kind="stable")
        offsets = index.scan.document_offsets
        of_all = np.diff(np.searchsorted(places[order], offsets))
        of_default = np.diff(np.searchsorted(found[0], offsets))
        self._about_default = 2 * of_default >= of_all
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
        follows = nearer_after & index.in_one_clause(spans.ends - 1, after)
        last, coming = self._codes[next_one - 1], self._codes[next_one]
        about = np.select(
            [follows, in_sentence, self._about_default[document], before >= offsets[document]],
            [coming, last, self._names.index(_DEFAULT), last],
            default=coming,
        )
        fits: Flags = about == self._names.index(site)
        return fits
