"""How often the rules are right about "present", by a column or by the user's own reading.

Both measure the rules before any correction. Uncertain counts as not present, on either side.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from ..arrays import Flags, Ints
from ..text.assertions import Status
from .audit import Reference
from .proportions import Estimate, Share
from .tally import Tally

_BETWEEN_CODES = re.compile(r"[;|\n]")
_MEANS_YES = {"1", "1.0", "y", "yes", "true", "present", "positive", "pos", "+"}


@dataclass(frozen=True, eq=False, repr=False)
class Agreement:
    """The rows that the rules, a column or both call present."""

    found: Ints
    missed: Ints
    false_alarms: Ints
    compared: int
    blank: int
    """Reports that are left out, because the column says nothing of them."""

    @property
    def sensitivity(self) -> Share:
        return Share(len(self.found), len(self.found) + len(self.missed))

    @property
    def predictive_value(self) -> Share:
        return Share(len(self.found), len(self.found) + len(self.false_alarms))


def codes_in(values: list[str]) -> list[str]:
    """What a column holds, commonest first. A cell may list several codes, as in "Mass; Nodule"."""
    counts: Counter[str] = Counter()
    for value, count in Counter(values).items():
        counts.update(dict.fromkeys(_codes(value), count))
    return [code for code, _ in counts.most_common()]


def likely_yes(codes: list[str], name: str) -> tuple[str, ...]:
    return tuple(code for code in codes if code in _MEANS_YES or name.casefold() in code)


def agreement(tally: Tally, values: list[str], reference: Reference) -> Agreement:
    codes = {value: _codes(value) for value in set(values)}
    truly = np.array([not codes[value].isdisjoint(reference.yes) for value in values], bool)
    known = np.array([bool(codes[value]) for value in values], bool) & tally.included
    called = tally.by_rules == Status.PRESENT
    kinds = (called & truly, ~called & truly, called & ~truly)
    found, missed, false_alarms = (np.flatnonzero(kind & known) for kind in kinds)
    return Agreement(
        found, missed, false_alarms, int(known.sum()), int((tally.included & ~known).sum())
    )


@dataclass(frozen=True)
class Pile:
    """The reports on one side of the rules' answer, in a random order."""

    size: int
    read: Share
    """Of the unbroken run that the user has read from the top, those that have the finding."""
    top: int | None
    """The next row to read."""


@dataclass(frozen=True)
class Review:
    """A random sample from each of two piles, because one sample would miss a rare finding.

    The piles are dealt again whenever the definition changes. What was read from the top of a
    pile is then still a random sample of it.
    """

    called: Pile
    """The reports that the rules call present."""
    others: Pile
    next_row: int | None

    @property
    def reviewed(self) -> int:
        return self.called.read.total + self.others.read.total

    @property
    def predictive_value(self) -> Share:
        return self.called.read

    @property
    def sensitivity(self) -> Estimate | None:
        """Each sample is scaled up to its pile. The interval joins the worst ends, and the best."""
        found = self.called.read.estimate
        missed = self.others.read.estimate if self.others.size else Estimate(0, 0, 0)
        if not found or not missed or not found.value + missed.value:
            return None

        def of(share_found: float, share_missed: float) -> float:
            cases = share_found * self.called.size
            return cases / (cases + share_missed * self.others.size)

        return Estimate(
            of(found.value, missed.value), of(found.low, missed.high), of(found.high, missed.low)
        )


def review(tally: Tally, shuffled: Ints) -> Review:
    rows = shuffled[tally.included[shuffled]]
    is_called: Flags = tally.by_rules[rows] == Status.PRESENT
    called, others = _pile(tally, rows[is_called]), _pile(tally, rows[~is_called])
    # The piles keep level, in no order that would give the rules' answer away.
    unread = [(p.read.total, hash((p.top,)), p.top) for p in (called, others) if p.top is not None]
    return Review(called, others, min(unread)[-1] if unread else None)


def _pile(tally: Tally, rows: Ints) -> Pile:
    read = [tally.judged[row] for row in takewhile(tally.judged.__contains__, rows)]
    top = int(rows[len(read)]) if len(read) < len(rows) else None
    return Pile(len(rows), Share(read.count(Status.PRESENT), len(read)), top)


def _codes(value: str) -> set[str]:
    return {" ".join(code.casefold().split()) for code in _BETWEEN_CODES.split(value)} - {""}
