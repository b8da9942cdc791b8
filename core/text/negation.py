"""Negation triggers and their scopes, found on the token arrays."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints, row_of
from .recipe import Tokenizer
from .scan import Scan


@dataclass(frozen=True, eq=False)
class Negations:
    """One entry a trigger, in order of the text. All are token positions, ends exclusive."""

    trigger_starts: Ints
    trigger_ends: Ints
    scope_starts: Ints
    scope_ends: Ints


def find_negations(scanned: Scan, sentence_offsets: Ints, tokenizer: Tokenizer) -> Negations:
    starts = scanned.positions(scanned.among({"no", "not", "without"}))
    ends = sentence_offsets[row_of(sentence_offsets, starts) + 1]
    return Negations(starts, starts + 1, starts + 1, np.asarray(ends))
