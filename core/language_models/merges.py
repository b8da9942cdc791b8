"""Byte-pair encoding (Sennrich et al. 2016): start from letters, and join the commonest pair.

lung x 2, lunge x 1       l u n g      l u n g e
1. l + u, seen 3 times    lu n g       lu n g e
2. lu + n, seen 3 times   lun g        lun g e
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice, pairwise

Pair = tuple[str, str]

MOST_WORDS = 2000
_RIVALS = 4


@dataclass(frozen=True)
class Merge:
    pair: Pair
    count: int
    rivals: dict[Pair, int]
    """The next commonest pairs at that step."""

    @property
    def piece(self) -> str:
        return "".join(self.pair)


def learn_merges(word_counts: Mapping[str, int], most: int) -> list[Merge]:
    """From the first words of `word_counts`, until no pair is seen twice."""
    words = {word: list(word) for word in islice(word_counts, MOST_WORDS)}
    counts = Counter[Pair]()
    holders: defaultdict[Pair, dict[str, None]] = defaultdict(dict)

    def tally(word: str, sign: int) -> None:
        for pair in pairwise(words[word]):
            counts[pair] += sign * word_counts[word]
            holders[pair][word] = None

    for word in words:
        tally(word, +1)
    merges: list[Merge] = []
    while len(merges) < most and max(counts.values(), default=0) > 1:
        best, *rivals = nlargest(1 + _RIVALS, counts, counts.__getitem__)
        merges.append(Merge(best, counts[best], {p: counts[p] for p in rivals if counts[p]}))
        for word in list(holders[best]):
            tally(word, -1)
            words[word] = _joined(words[word], best)
            tally(word, +1)
    return merges


def pieces_after(word: str, merges: Sequence[Merge]) -> list[str]:
    """Any word, also one that the merges were not learnt from."""
    pieces = list(word)
    for merge in merges:
        if merge.piece in word:
            pieces = _joined(pieces, merge.pair)
    return pieces


def words_to_watch(word_counts: Mapping[str, int], latest: Merge | None, most: int) -> list[str]:
    """The commonest long words, and then the commonest that hold the latest piece."""
    steady = list(islice((word for word in word_counts if len(word) > 3), most))
    holding = (word for word in word_counts if latest and latest.piece in word)
    return list(dict.fromkeys([*(steady or islice(word_counts, most)), *islice(holding, 3)]))


def _joined(pieces: list[str], pair: Pair) -> list[str]:
    joined: list[str] = []
    for piece in pieces:
        if joined and (joined[-1], piece) == pair:
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined
