"""Pasted text, held as its documents and what stood around them, so that none is held twice."""

from dataclasses import dataclass, field
from typing import Self


@dataclass(frozen=True, repr=False)
class Paste:
    around: list[str] = field(default_factory=lambda: [""])
    texts: list[str] = field(default_factory=list)
    """One fewer than `around`."""

    @classmethod
    def of(cls, text: str, documents: list[str]) -> Self:
        """A paste that does not hold its documents in order, such as a table, stays whole."""
        around, end = [], 0
        for document in documents:
            if (start := text.find(document, end)) < 0:
                return cls([text])
            around.append(text[end:start])
            end = start + len(document)
        return cls([*around, text[end:]], documents)

    def __bool__(self) -> bool:
        """Whether it holds more than white space."""
        return bool(self.texts) or any(map(str.strip, self.around))

    @property
    def length(self) -> int:
        return sum(map(len, self.around)) + sum(map(len, self.texts))

    @property
    def text(self) -> str:
        pairs = zip(self.around, [*self.texts, ""], strict=True)
        return "".join([part for pair in pairs for part in pair])
