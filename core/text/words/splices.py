"""Reads some runs of tokens as other words. The text stays, and each new word knows its part."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ...arrays import Ints, offsets_of, ranges
from .scan import Scan

Rewrite = Callable[[int, list[str]], list[tuple[str, str]]]
"""From a run's kind and what is written in it, to new words, each with what is written of it."""


def splice(scanned: Scan, starts: Ints, ends: Ints, kinds: Ints, rewrite: Rewrite) -> Scan:
    """Runs are in order and do not overlap. Each distinct one is rewritten once."""
    if not len(starts):
        return scanned
    positions = starts[:, None] + np.arange((ends - starts).max())
    runs = np.column_stack([kinds, np.where(positions < ends[:, None], scanned.at(positions), -1)])
    distinct, run_of = np.unique(runs, axis=0, return_inverse=True)
    new = [
        rewrite(kind, [scanned.written[word] for word in run if word >= 0])
        for kind, *run in distinct.tolist()
    ]
    new_ids = len(scanned.words) + offsets_of(np.array(list(map(len, new))))
    firsts, lasts = new_ids[run_of], new_ids[run_of + 1]

    copies = np.ones(len(scanned.ids), np.int32)
    copies[ranges(starts, ends)] = 0
    copies[starts] = lasts - firsts
    ids, moved = np.repeat(scanned.ids, copies), offsets_of(copies)
    ids[ranges(moved[starts], moved[ends])] = ranges(firsts, lasts)
    words, written = zip(*(pair for pairs in new for pair in pairs), strict=True)
    return replace(
        scanned,
        ids=ids,
        words=[*scanned.words, *words],
        written=[*scanned.written, *written],
        closes_sentence=np.pad(scanned.closes_sentence, (0, len(words))),
        line_offsets=moved[scanned.line_offsets],
        document_offsets=moved[scanned.document_offsets],
    )
