"""What a report says of something that it mentions."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ...arrays import Flags, Ints


class Status(IntEnum):
    """In rising order, so the highest status among a report's mentions is the report's own."""

    NOT_COUNTED = 0
    """A question, the technique or a relative's illness: no statement about this patient."""
    ABSENT = 1
    UNCERTAIN = 2
    PRESENT = 3

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True, eq=False)
class Verdicts:
    """One entry a mention. A cue is a range of tokens, empty where none was needed."""

    statuses: Ints
    cue_starts: Ints
    cue_ends: Ints


@dataclass(frozen=True, eq=False, repr=False)
class Scopes:
    """Ranges of tokens, each with its status and the range of the cue that gives it.

    Scopes may overlap. The two halves of "no effusion is seen" are two cues with one scope.
    """

    starts: Ints
    ends: Ints
    statuses: Ints
    cue_starts: Ints
    cue_ends: Ints

    def __getitem__(self, chosen: Ints | Flags) -> "Scopes":
        return Scopes(*(column[chosen] for column in vars(self).values()))

    def moved(self, by: Ints) -> "Scopes":
        return Scopes(
            self.starts + by,
            self.ends + by,
            self.statuses,
            self.cue_starts + by,
            self.cue_ends + by,
        )

    @staticmethod
    def joined(*parts: "Scopes") -> "Scopes":
        """Without the empty ones."""
        columns = zip(
            *(vars(part[part.starts < part.ends]).values() for part in parts), strict=True
        )
        return Scopes(*(np.concatenate(column, dtype=np.int32) for column in columns))
