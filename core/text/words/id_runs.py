"""Finds sequences of ids in an array of ids, for users' phrases and for negation triggers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...arrays import Ints, row_of


@dataclass(frozen=True, eq=False)
class Matches:
    starts: Ints
    ends: Ints
    phrases: Ints
    """Which phrase each match is."""


def find_phrases(
    ids: Ints, symbols: Ints, phrases: Sequence[Sequence[int]], sentence_offsets: Ints
) -> Matches:
    """The leftmost, longest matches that stay within a sentence and do not overlap.

    Phrases are spelled in symbols from 1 up. `symbols` gives each word's symbol, or 0 for none.
    """
    following, phrase_at = _trie(phrases, int(symbols.max(initial=0)))
    starts = np.flatnonzero((following[0, symbols] > 0)[ids])
    limits = sentence_offsets[row_of(sentence_offsets, starts) + 1]
    ends, found = starts.copy(), np.full(len(starts), -1)
    # All candidates walk the trie together, one word a step.
    walking, node, length = np.arange(len(starts)), np.zeros(len(starts), int), 0
    while len(walking):
        node = following[node, symbols[ids[starts[walking] + length]]]
        length += 1
        complete = phrase_at[node] >= 0
        found[walking[complete]] = phrase_at[node[complete]]
        ends[walking[complete]] = starts[walking[complete]] + length
        alive = (node > 0) & (starts[walking] + length < limits[walking])
        walking, node = walking[alive], node[alive]
    return _without_overlaps(starts[found >= 0], ends[found >= 0], found[found >= 0])


def _trie(phrases: Sequence[Sequence[int]], last_symbol: int) -> tuple[Ints, Ints]:
    """The node that follows each node and symbol (0 for none), and the phrase that ends at each."""
    following = np.zeros((1 + sum(map(len, phrases)), last_symbol + 1), np.int32)
    phrase_at = np.full(len(following), -1)
    nodes = 1
    for index, phrase in enumerate(phrases):
        if phrase and 0 < min(phrase) <= max(phrase) <= last_symbol:
            node = 0
            for symbol in phrase:
                if not following[node, symbol]:
                    following[node, symbol], nodes = nodes, nodes + 1
                node = int(following[node, symbol])
            phrase_at[node] = index
    return following, phrase_at


def _without_overlaps(starts: Ints, ends: Ints, phrases: Ints) -> Matches:
    keep = np.ones(len(starts), bool)
    reach = 0
    for index in np.flatnonzero(starts[1:] < np.maximum.accumulate(ends)[:-1]) + 1:
        if keep[index - 1]:
            reach = ends[index - 1]
        keep[index] = starts[index] >= reach
    return Matches(starts[keep], ends[keep], phrases[keep])
