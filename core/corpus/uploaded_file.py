"""One file among the documents in use: how it was read, and what the user has edited since."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import UserError
from ..limits import Limits
from ..messages import counted
from .assembly import Loaded, Reading, documents_of
from .documents import Corpus
from .editing import Cells, with_edits
from .parsing import Parsed, Source, parse_files

_NOTHING = Corpus([], [])
_NEW_COLUMNS = {"sheet", "header"}
_NEW_ROWS = _NEW_COLUMNS | {"split"}
_CHOICE_OF_CELL = {"text": "text_columns", "id": "id_column", "label": "label_column"}


@dataclass(frozen=True, eq=False, repr=False)
class UploadedFile:
    key: str
    """The same for the same name and bytes."""
    name: str
    loaded: Loaded = field(default_factory=lambda: Loaded(_NOTHING, [], Reading()))
    corpus: Corpus = _NOTHING
    """What was loaded, with the edits."""
    edits: Mapping[int, Cells | None] = field(default_factory=dict)
    """By a document's place in the file, so that they outlast a new choice. None deletes."""
    refusal: str | None = None
    source: Source | None = None
    parsed: Parsed | None = None
    asked: Reading = field(default_factory=Reading)
    alone: bool = True
    """Whether it came by itself. A text file that came with others is usually one document."""
    before: int = 0

    @classmethod
    def holding(cls, key: str, corpus: Corpus) -> "UploadedFile":
        """Documents that have no file behind them: pasted, typed, or from a workspace."""
        return cls(key, corpus.name, Loaded(corpus, [], Reading(), range(len(corpus))), corpus)

    @property
    def is_file(self) -> bool:
        return bool(self.parsed or self.refusal)

    @property
    def size(self) -> int:
        """What it counts towards the limit."""
        if self.parsed and self.source:
            return max(self.parsed.content.size, len(self.source.data))
        return sum(map(len, self.corpus.texts))

    @property
    def account(self) -> list[str]:
        deleted = len(self.loaded.corpus) - len(self.corpus)
        changed = sum(self.edits.get(row) is not None for row in self.loaded.rows if self.edits)
        counts = {"edited": changed, "removed": deleted}
        done = [f"{verb} {counted(count, 'document')}" for verb, count in counts.items() if count]
        return self.loaded.notices + ([f"You {' and '.join(done)}."] if done else [])

    def read(self, limits: Limits, **choices: Any) -> "UploadedFile":
        """Read with other fields of `Reading`. Edits stay if their rows and columns do."""
        if self.source is None:
            raise UserError("These documents have no file to read again.")
        asked, parsed, edits = replace(self.asked, **choices), self.parsed, self.edits
        if choices.keys() & _NEW_COLUMNS:
            asked = replace(asked, text_columns=(), id_column=None, label_column=None)
            asked, parsed = replace(asked, **choices), None
        parsed = parsed or parse_files([self.source], limits, asked.sheet, asked.header)[0]
        loaded = documents_of(parsed, asked, limits, alone=self.alone, before=self.before)
        edits = {
            row: cells and {k: v for k, v in cells.items() if _CHOICE_OF_CELL[k] not in choices}
            for row, cells in edits.items()
            if not choices.keys() & _NEW_ROWS
        }
        refusal = None if loaded.corpus else "It holds no text. Choose another sheet or column."
        file = replace(self, loaded=loaded, parsed=parsed, asked=asked, refusal=refusal)
        return file.with_edits({row: cells for row, cells in edits.items() if cells != {}})

    def edited(self, changes: Mapping[int, Cells | None]) -> "UploadedFile":
        """After `changes` to the documents at these places in `corpus`."""
        rows = [row for row in self.loaded.rows if self.edits.get(row, {}) is not None]
        edits = dict(self.edits)
        for place, cells in changes.items():
            edits[rows[place]] = cells and {**(edits.get(rows[place]) or {}), **cells}
        return self.with_edits(edits) if edits != self.edits else self

    def with_edits(self, edits: Mapping[int, Cells | None]) -> "UploadedFile":
        corpus = self.loaded.corpus
        if edits:
            places = {at: edits[row] for at, row in enumerate(self.loaded.rows) if row in edits}
            corpus = with_edits(corpus, places)
        return replace(self, edits=edits, corpus=corpus)
