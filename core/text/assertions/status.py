"""What a report says of something that it mentions."""

from dataclasses import dataclass
from enum import IntEnum

from ...arrays import Ints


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
