"""Whether a mention is present, uncertain, absent or not counted, and the cue that decided it."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Ints, ranges
from ..scan import Scan
from .negation import Negations, find_negations
from .status import Status, Verdicts

__all__ = ["Assertions", "Status", "Verdicts", "find_assertions"]


@dataclass(frozen=True, eq=False, repr=False)
class Assertions:
    statuses: Ints
    """For each token, the Status of a mention that is only this token."""
    _negations: Negations

    def of(self, starts: Ints, ends: Ints) -> Verdicts:
        """The verdict on each mention, a range of tokens from its first word to after its last.

        Its words may stand apart, as in "heart is not enlarged". Whichever of the first and the
        last has the lower status decides.
        """
        lasts = ends - 1
        deciding = np.where(self.statuses[starts] < self.statuses[lasts], starts, lasts)
        statuses, found = self.statuses[deciding], self._negations
        order = np.argsort(found.scope_starts, kind="stable")
        scope = np.searchsorted(found.scope_starts[order], deciding, side="right")
        scope[statuses == Status.PRESENT] = 0
        cues = (np.append(0, at[order])[scope] for at in (found.trigger_starts, found.trigger_ends))
        return Verdicts(statuses, *cues)


def find_assertions(scanned: Scan, sentence_offsets: Ints) -> Assertions:
    found = find_negations(scanned, sentence_offsets)
    statuses = np.full(len(scanned.ids), Status.PRESENT, np.int8)
    statuses[ranges(found.scope_starts, found.scope_ends)] = Status.ABSENT
    return Assertions(statuses, found)
