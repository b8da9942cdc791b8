"""A corpus: documents with their ids and whatever else is known about each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..errors import UserError
from ..messages import quoted
from ..text.annotated import Text

GAP = "\n\n"
"""Between text columns. It ends a sentence, so nothing runs from one into the next."""


# Compared by identity, so that a corpus of any size is a cheap cache key.
@dataclass(frozen=True, eq=False, repr=False)
class Corpus:
    texts: list[str]
    ids: list[str]
    """One a document. They need not be distinct."""
    columns: Mapping[str, list[str]] = field(default_factory=dict)
    """Other facts, one value a document: labels, a patient number."""
    label_column: str | None = None
    name: str = "Your documents"
    sample: str | None = None
    """The key of the built-in sample that this is, or None for a user's own text."""
    text_columns: Mapping[str, list[int]] = field(default_factory=dict)
    """The table columns that the texts are made of: where each starts in each text, or -1."""
    id_column: str | None = None

    def __len__(self) -> int:
        return len(self.texts)

    def __repr__(self) -> str:
        return f"<Corpus of {len(self):,} documents>"

    @cached_property
    def text(self) -> Text:
        """The texts with their tokens, sentences, sections and assertions, each found on demand."""
        return Text(self.texts, columns=self.text_columns)

    @cached_property
    def characters(self) -> int:
        return sum(map(len, self.texts))

    def forget_text(self) -> None:
        """Free what `text` has found. It is found again when it is needed."""
        vars(self).pop("text", None)

    @property
    def labels(self) -> list[str] | None:
        return None if self.label_column is None else self.columns[self.label_column]

    def row_named(self, name: str) -> int:
        """The first document with this id, whatever its case."""
        wanted = name.strip().casefold()
        for row, each in enumerate(self.ids):
            if each.strip().casefold() == wanted:
                return row
        raise UserError(f"No document has the id {quoted(name.strip()[:80])}.")

    def select(self, rows: Sequence[int]) -> "Corpus":
        """The documents at `rows`, with their ids and columns."""
        return replace(
            self,
            texts=[self.texts[row] for row in rows],
            ids=[self.ids[row] for row in rows],
            columns={name: [values[row] for row in rows] for name, values in self.columns.items()},
            sample=None,
            text_columns={
                name: [at[row] for row in rows] for name, at in self.text_columns.items()
            },
        )

    def cells(self, name: str) -> list[str]:
        """One of `text_columns` as the table held it."""
        cells = []
        for row, (text, start) in enumerate(zip(self.texts, self.text_columns[name], strict=True)):
            ends = [at[row] - len(GAP) for at in self.text_columns.values() if at[row] > start]
            cells.append(text[start : min(ends, default=None)] if start >= 0 else "")
        return cells


def numbered_ids(count: int, before: int = 0) -> list[str]:
    return [f"Doc{number}" for number in range(before + 1, before + count + 1)]


def as_corpus(documents: Corpus | Iterable[str]) -> Corpus:
    if isinstance(documents, Corpus):
        return documents
    if isinstance(documents, str):
        raise UserError("Give a list of documents, not one string: analyze([text]).")
    texts = list(documents)
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise UserError(f"Document {number} is a {type(text).__name__}, not a string.")
    return Corpus(texts, numbered_ids(len(texts)))
