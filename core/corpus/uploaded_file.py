"""One file among the documents in use: how it was read, and what the user has edited since."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import UserError
from ..limits import Limits
from ..messages import counted, listed_names
from .contents import Prose, Source, Table
from .documents import Corpus
from .editing import Cells, with_edits
from .options import Loaded, Reading
from .parsing import parse
from .prose_documents import from_prose
from .tabular.table_documents import for_its_columns, from_table

_NOTHING = Corpus([], [])
_NEW_COLUMNS = {"sheet", "header", "header_row"}
_NEW_ROWS = _NEW_COLUMNS | {"split", "join_rows"}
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
    archive: str | None = None
    content: Table | Prose | None = None
    source: Source | None = None
    """Kept only while another sheet or header row can be chosen."""
    asked: Reading = field(default_factory=Reading)
    alone: bool = True
    """Whether it came by itself. A text file that came with others is usually one document."""
    before: int = 0

    @classmethod
    def holding(cls, key: str, corpus: Corpus) -> "UploadedFile":
        """Documents that have no file behind them: pasted, typed, or from a workspace."""
        return cls(key, corpus.name, Loaded(corpus, [], Reading(), range(len(corpus))), corpus)

    @classmethod
    def refused(cls, source: Source, error: UserError) -> "UploadedFile":
        return cls(key_of(source), source.name, refusal=str(error), archive=source.archive)

    @property
    def is_file(self) -> bool:
        return bool(self.content or self.refusal)

    @property
    def size(self) -> int:
        """What it counts towards the limit."""
        return self.content.size if self.content else self.corpus.characters

    @property
    def account(self) -> list[str]:
        deleted = len(self.loaded.corpus) - len(self.corpus)
        changed = sum(self.edits.get(row) is not None for row in self.loaded.rows if self.edits)
        counts = {"edited": changed, "removed": deleted}
        done = [f"{verb} {counted(count, 'document')}" for verb, count in counts.items() if count]
        return self.loaded.notices + ([f"You {' and '.join(done)}."] if done else [])

    def reread(self, limits: Limits, **choices: Any) -> "UploadedFile":
        """With other fields of `Reading`. Edits stay if their rows and columns do."""
        asked, content = replace(self.asked, **choices), self.content
        if choices.keys() & _NEW_COLUMNS and self.source:
            asked = replace(Reading(sheet=asked.sheet, markup=asked.markup), **choices)
            parsed = parse(self.source, asked, limits)
            content = None if isinstance(parsed, list) else parsed
        if content is None:
            raise UserError("These documents have no file to read again.")
        edits = {
            row: cells and {k: v for k, v in cells.items() if _CHOICE_OF_CELL[k] not in choices}
            for row, cells in self.edits.items()
            if not choices.keys() & _NEW_ROWS
        }
        file = replace(self, asked=asked).reading(content, limits)
        return file.with_edits({row: cells for row, cells in edits.items() if cells != {}})

    def reading(self, content: Table | Prose, limits: Limits) -> "UploadedFile":
        """With the documents in `content`, as `asked`."""
        if isinstance(content, Table):
            asked = self.asked if self.alone else for_its_columns(self.asked, content.columns)
            loaded = from_table(content, asked, self.before)
            limits.check_documents(len(loaded.corpus))
        else:
            loaded = from_prose(
                content, self.name, self.asked, limits, alone=self.alone, before=self.before
            )
        corpus = replace(loaded.corpus, name=self.name)
        loaded = replace(loaded, corpus=corpus, notices=[*content.notices, *loaded.notices])
        has_layout = isinstance(content, Table) and (content.top_rows or content.sheets)
        return replace(
            self,
            loaded=loaded,
            corpus=corpus,
            refusal=None if corpus else _why_empty(loaded),
            content=content,
            source=self.source if has_layout else None,
        )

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


def key_of(source: Source) -> str:
    name = f"{source.archive}/{source.name}".encode(errors="replace")
    digest = hashlib.sha1(name, usedforsecurity=False)
    digest.update(source.data)
    return digest.hexdigest()[:16]


def _why_empty(loaded: Loaded) -> str:
    if columns := loaded.corpus.text_columns:
        verb = "is" if len(columns) == 1 else "are"
        return (
            f"It holds no text: {listed_names(list(columns))} {verb} empty. Choose another column."
        )
    return "It holds no text."
