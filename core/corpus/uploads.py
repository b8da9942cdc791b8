"""The files behind the documents in use. Each change gives a new value, so Undo keeps the old."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import UserError
from ..limits import Limits
from ..messages import counted, quoted
from .boundaries import with_boundary_switched
from .contents import Source
from .documents import Corpus, numbered_ids
from .duplicates import repeated_rows
from .editing import Cells, changes_to, with_edits
from .intake import Tally, read_source
from .joining import joined
from .labels import split_labels
from .samples import DEFAULT_SAMPLE, load_sample
from .uploaded_file import UploadedFile, key_of

_OWN, _TYPED = "own", "typed"


@dataclass(frozen=True, eq=False, repr=False)
class Uploads:
    files: tuple[UploadedFile, ...]
    corpus: Corpus
    """All their documents, never none. It stays the same object while they stay the same."""
    split_columns: Mapping[str, str] = field(default_factory=dict)
    """The columns whose cells are split into several labels, each with its notice."""

    @classmethod
    def of(cls, corpus: Corpus) -> "Uploads":
        """Files are added to the user's own text, and take the place of a sample."""
        return cls((UploadedFile.holding(_OWN, corpus),), corpus)

    def file(self, key: str) -> UploadedFile:
        for file in self.files:
            if file.key == key:
                return file
        raise UserError("That file is no longer in the list.")

    def add(self, sources: Sequence[Source], limits: Limits) -> "Uploads":
        """Good files are read, and bad ones listed with their refusal. None is listed twice."""
        names = {source.name for source in sources}
        files = [f for f in self.files if not (f.refusal and (f.archive or f.name) in names)]
        known = {file.key for file in files}
        own = [file for file in files if not file.corpus.sample]
        size, count = sum(file.size for file in own), sum(len(file.corpus) for file in own)
        tally = Tally(limits, _last_number(own), size, count)
        for source in sources:
            if key_of(source) in known:
                continue
            read = read_source(source, tally, alone=len(sources) == 1)
            new = [file for file in read if file.key not in known]
            try:
                tally.add(new)
            except UserError as error:
                new = [UploadedFile.refused(source, error)]
            files += new
            known.update(file.key for file in new)
        return self._with(files, limits)

    def remove(self, keys: Collection[str], limits: Limits) -> "Uploads":
        return self._with([file for file in self.files if file.key not in keys], limits)

    def reread(self, key: str, limits: Limits, **choices: Any) -> "Uploads":
        """One file with other fields of `Reading`. Choices that give no documents are refused."""
        old = self.file(key)
        if all(getattr(old.asked, name) == value for name, value in choices.items()):
            return self
        new = old.reread(limits, **choices)
        if new.refusal and not old.refusal:
            raise UserError(f"{quoted(new.name)}: {new.refusal}")
        return self._with([new if file is old else file for file in self.files], limits)

    def edit(
        self,
        changed: Mapping[int, Cells],
        added: Sequence[Cells],
        deleted: Collection[int],
        limits: Limits,
    ) -> "Uploads":
        """After changes to the rows of `corpus` as a table. Rows without text are left out."""
        changes = changes_to(self.corpus, changed, deleted)
        files, start = [], 0
        for file in self.files:
            rows = range(start, start := start + len(file.corpus))
            own = {row - rows.start: changes[row] for row in rows if row in changes}
            files.append(file.edited(own) if own else file)
        if typed := [cells for cells in added if (cells.get("text") or "").strip()]:
            files = _with_typed(files, typed, limits)
            if self.corpus.sample:  # a sample that has been added to is the user's own
                files[0] = UploadedFile.holding(_OWN, with_edits(files[0].corpus, {}))
        if not any(file.corpus for file in files):
            raise UserError(
                "The table has no text, so the last documents stay. Type some in a row."
            )
        result = self._with(files, limits)
        limits.check_size(sum(len(text.encode(errors="replace")) for text in result.corpus.texts))
        return result

    def with_boundary_switched(self, row: int, start: int, limits: Limits) -> "Uploads":
        """Within one file. Its documents as they now are take the place of those that were read."""
        for file in self.files:
            if row < len(file.corpus):
                break
            row -= len(file.corpus)
        if not (row or start):
            raise UserError("Documents from different files cannot be joined.")
        corpus = with_boundary_switched(file.corpus, row, start)
        notices = [f"{counted(len(corpus), 'document')}, split by hand."]
        loaded = replace(file.loaded, corpus=corpus, notices=notices, rows=range(len(corpus)))
        new = replace(file, loaded=loaded).with_edits({})
        return self._with([new if each is file else each for each in self.files], limits)

    def without_duplicates(self, limits: Limits) -> "Uploads":
        return self.edit({}, [], set(repeated_rows(self.corpus)), limits)

    def without_edits(self, keys: Collection[str], limits: Limits) -> "Uploads":
        files = [file.with_edits({}) if file.key in keys else file for file in self.files]
        return self._with(files, limits)

    def with_split_labels(self, columns: Collection[str], limits: Limits) -> "Uploads":
        """With a yes or no column for each label in these columns, and in no others."""
        if set(columns) == self.split_columns.keys():
            return self
        return _assembled(self.files, columns, limits)

    def _with(self, files: list[UploadedFile], limits: Limits) -> "Uploads":
        if any(file.corpus and not file.corpus.sample for file in files):
            files = [file for file in files if not file.corpus.sample]
        elif not any(file.corpus for file in files):
            files = [file for file in files if file.is_file]
            files.insert(0, UploadedFile.holding(_OWN, load_sample(DEFAULT_SAMPLE)))
        if tuple(files) == self.files:
            return self
        if _parts(files) == _parts(self.files):
            return replace(self, files=tuple(files))
        limits.check_documents(sum(len(file.corpus) for file in files))
        return _assembled(tuple(files), self.split_columns, limits)


def _assembled(files: tuple[UploadedFile, ...], split: Collection[str], limits: Limits) -> Uploads:
    corpus = _combined([file for file in files if file.corpus], limits)
    notices = {}
    for column in split:
        if column in corpus.columns and not corpus.sample:
            corpus, notices[column] = split_labels(corpus, column, limits)
    return Uploads(files, corpus, notices)


def _parts(files: Sequence[UploadedFile]) -> list[Corpus]:
    return [file.corpus for file in files if file.corpus]


def _last_number(files: Sequence[UploadedFile]) -> int:
    ids = (name for file in files for name in file.loaded.corpus.ids if name.startswith("Doc"))
    return max(
        (int(name[3:]) for name in ids if name[3:].isdecimal() and len(name) < 12), default=0
    )


def _with_typed(
    files: list[UploadedFile], typed: list[Cells], limits: Limits
) -> list[UploadedFile]:
    """New rows belong to no file, so that removing a file never takes them away."""
    rows = Corpus(
        [""] * len(typed), numbered_ids(len(typed), _last_number(files)), name="Typed rows"
    )
    parts = [file.corpus for file in files if file.key == _TYPED]
    parts.append(with_edits(rows, dict(enumerate(typed))))
    rows = replace(joined(parts, limits, by_file=False), name=rows.name)
    return [*(file for file in files if file.key != _TYPED), UploadedFile.holding(_TYPED, rows)]


def _combined(files: list[UploadedFile], limits: Limits) -> Corpus:
    if len(files) == 1:
        return files[0].corpus
    named = [file for file in files if file.key != _TYPED]
    corpus = joined(_parts(files), limits, by_file=len(named) > 1)
    archives = {file.archive for file in named}
    if len(archives) == 1 and (archive := archives.pop()):
        return replace(corpus, name=archive)
    own = [] if all(file.is_file for file in named) else ["Your text"]
    count = [counted(sum(file.is_file for file in named), "file")]
    return replace(
        corpus, name=named[0].corpus.name if len(named) == 1 else " and ".join(own + count)
    )
