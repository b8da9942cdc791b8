"""Where each token stands in its document.

Tokens hold every character but white space, in order. So a token starts at the character whose
rank among the visible ones is the length of all tokens before it, and no offset need be stored:

    text      N o _ _ m a s s .        visible characters at 0 1 4 5 6 7 8
    tokens    No      mass    .        ranks 0, 2, 6, and so starts 0, 4, 8
"""

from collections.abc import Iterator, Sequence

import numpy as np

from ...arrays import Ints, batches, offsets_of, row_of
from .scan import Scan

_BLOCK = 100_000
"""Characters located at a time, in whole documents."""
_IS_VISIBLE = np.array([not chr(code).isspace() for code in range(ord("\u3000") + 2)])


class Places:
    """Only the blocks that are asked about are located, and a long document only once."""

    def __init__(self, texts: Sequence[str], scanned: Scan) -> None:
        self._texts, self._scan = texts, scanned
        self._characters = offsets_of(np.fromiter(map(len, texts), np.int64, len(texts)))
        self._blocks = np.unique([0, *(last for _, last in batches(self._characters, _BLOCK))])
        self._sizes = np.array([len("".join(word.split())) for word in scanned.written], np.int32)
        self._long: dict[int, tuple[Ints, Ints]] = {}

    def of(self, positions: Ints) -> tuple[Ints, Ints]:
        """Where the tokens at `positions` start and end, each in its own document."""
        documents = row_of(self._scan.document_offsets, positions)
        found = np.empty((2, len(positions)), np.int64)
        for asked, first, starts, ends in self._by_block(documents):
            at = positions[asked] - self._scan.document_offsets[first]
            found[:, asked] = starts[at], ends[at]
            found[:, asked] -= self._characters[documents[asked]] - self._characters[first]
        return found[0], found[1]

    def spans(self, starts: Ints, ends: Ints) -> list[tuple[int, int]]:
        """The characters of each range of tokens."""
        left, right = self.of(np.concatenate([starts, ends - 1]))
        return list(zip(left[: len(starts)].tolist(), right[len(starts) :].tolist(), strict=True))

    def tokens_from(self, documents: Ints, characters: Ints) -> Ints:
        """The first token that is not yet over at each character of each document."""
        found = np.empty(len(documents), np.int64)
        for asked, first, _, ends in self._by_block(documents):
            at = characters[asked] + self._characters[documents[asked]] - self._characters[first]
            found[asked] = np.searchsorted(ends, at, "right") + self._scan.document_offsets[first]
        return found

    def _by_block(self, documents: Ints) -> Iterator[tuple[Ints, int, Ints, Ints]]:
        """For each block: which `documents` are in it, its first document, its tokens' places."""
        blocks = row_of(self._blocks, documents)
        order = np.argsort(blocks, kind="stable")
        distinct, firsts = np.unique(blocks[order], return_index=True)
        for block, asked in zip(distinct, np.split(order, firsts[1:]), strict=False):
            first, last = self._blocks[block : block + 2].tolist()
            yield asked, first, *(self._long.get(first) or self._locate(first, last))

    def _locate(self, first: int, last: int) -> tuple[Ints, Ints]:
        text = "".join(self._texts[first:last])
        sizes = self._sizes[self._scan.ids[slice(*self._scan.document_offsets[[first, last]])]]
        after = np.cumsum(sizes, dtype=np.int32)
        # The later words of an expanded abbreviation have no size, and stand where its first does.
        before = np.maximum.accumulate(np.where(sizes > 0, after - sizes, 0))
        starts, lasts = _characters_of(text, before, after - 1)
        located = starts, lasts + 1
        if len(text) > 2 * _BLOCK:
            self._long[first] = located
        return located


def _characters_of(text: str, *ranks: Ints) -> list[Ints]:
    """For each array of rising ranks, where those visible characters stand."""
    places, seen = [np.empty_like(each) for each in ranks], 0
    for start in range(0, len(text), _BLOCK):
        codes = np.frombuffer(text[start : start + _BLOCK].encode("utf-32-le"), np.uint32)
        visible = np.flatnonzero(_IS_VISIBLE.take(codes, mode="clip")) + start
        for asked, found in zip(ranks, places, strict=True):
            here = slice(*asked.searchsorted(np.array([seen, seen + len(visible)], asked.dtype)))
            found[here] = visible[asked[here] - seen]
        seen += len(visible)
    return places
