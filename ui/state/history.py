"""What Undo and Redo would bring back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from core.corpus.uploads import Uploads

_MOST_STEPS = 30


@dataclass(frozen=True)
class Edit:
    action: str
    """A noun for the button: "paste" gives "Undo the paste"."""
    fields: Mapping[str, Any]
    """By dotted path, only what it touches of the workspace, so that later settings stay."""
    uploads: Uploads | None

    @property
    def size(self) -> int:
        """In characters. Rows that other steps share count again, which errs towards less."""
        corpus = self.fields.get("corpus")
        return 0 if corpus is None or corpus.sample else corpus.characters


@dataclass
class History:
    undo: list[Edit] = field(default_factory=list)
    redo: list[Edit] = field(default_factory=list)

    def record(self, way_back: Edit, most_characters: int) -> None:
        """The oldest steps go when there are too many, or too much text. The last always stays."""
        self.redo.clear()
        self.undo = [*self.undo, way_back][-_MOST_STEPS:]
        held = 0
        for kept, step in enumerate(reversed(self.undo)):
            held += step.size
            if kept and held > most_characters:
                del self.undo[:-kept]
                break
