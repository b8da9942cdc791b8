"""One finding's mentions, and the status that they give each report."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..arrays import Flags, Ints
from ..text.assertions import Status, Verdicts
from .definitions import Finding
from .index import Spans
from .proportions import Share

STATUS_NAMES = [status.label if status else "not mentioned" for status in Status]
"""What each Status says of a whole report."""


@dataclass(frozen=True, eq=False, repr=False)
class Mentions:
    """One entry a mention, in the order of the text."""

    documents: Ints
    spans: Spans
    verdicts: Verdicts


@dataclass(frozen=True, eq=False, repr=False)
class Tally:
    """One finding in every report."""

    finding: Finding
    mentions: Mentions
    included: Flags
    """The reports that were searched, and so the denominator of every share."""
    by_rules: Ints
    """For each report, the highest Status among its mentions. NOT_COUNTED if it has none."""
    judged: Mapping[int, Status] = field(default_factory=dict)
    """The user's own reading of some of the rows."""

    @cached_property
    def statuses(self) -> Ints:
        """The user's status where they corrected one, and otherwise the rules'."""
        statuses = self.by_rules.copy()
        statuses[self.corrected] = [self.judged[row] for row in self.corrected]
        return statuses

    @cached_property
    def corrected(self) -> list[int]:
        """To call a finding absent from a report that never mentions it is to agree."""
        return [
            row
            for row, status in self.judged.items()
            if self.included[row] and status != max(self.by_rules[row], Status.ABSENT)
        ]

    def rows(self, status: Status) -> Ints:
        return np.flatnonzero((self.statuses == status) & self.included)

    def lists(self) -> dict[str, Ints]:
        """The rows of each kind that a user may want to go through."""
        by_status = {STATUS_NAMES[status]: self.rows(status) for status in reversed(Status)}
        corrected = np.array(sorted(self.corrected), int)
        return {"all": np.flatnonzero(self.included), **by_status, "corrected": corrected}

    def share(self, status: Status = Status.PRESENT) -> Share:
        return Share(len(self.rows(status)), int(self.included.sum()))
