"""Reading files and folders, for the command line and the API."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..limits import Limits, current_limits
from ..messages import counted, quoted
from .accounts import account_of, refusals_of
from .columns import find_column, name_key
from .contents import Prose, Source, Table
from .documents import Corpus
from .duplicates import handle_duplicates
from .formats.archive import is_clutter
from .intake import Tally, read_source
from .joining import joined
from .labels import split_labels
from .options import Loaded, Reading
from .paste import Split
from .uploaded_file import UploadedFile

__all__ = ["Loaded", "Reading", "Source", "read_documents", "read_files", "read_sources"]

PerFile = Mapping[str, Mapping[str, Any]]
"""By a file's name, the fields of `Reading` that differ for it."""


def read_documents(
    *paths: str | os.PathLike[str], per_file: PerFile | None = None, **options: Any
) -> Corpus:
    """The documents in files and folders. The options are the fields of `Reading`."""
    limits = current_limits()
    return read_files(read_sources(paths, limits), Reading(**options), limits, per_file).corpus


def read_sources(paths: Sequence[str | os.PathLike[str]], limits: Limits) -> list[Source]:
    try:
        found = [each for path in paths for each in _files_at(Path(path))]
        limits.check_documents(len(found))
        limits.check_size(sum(path.stat().st_size for path, _, _ in found))
        return [Source(name, path.read_bytes(), folder) for path, name, folder in found]
    except OSError as error:
        name = quoted(str(error.filename))
        raise UserError(f"{name} cannot be opened: {error.strerror}. Check the path.") from None


def read_files(
    sources: Sequence[Source], reading: Reading, limits: Limits, per_file: PerFile | None = None
) -> Loaded:
    """A bad file in a zip file or folder is named and passed over. Any other is an error."""
    if not sources:
        raise UserError("Give at least one file.")
    # A label such as "Problems: Effusion" exists only once its column has been split.
    label = reading.label_column or ""
    is_split = name_key(label.partition(": ")[0]) in map(name_key, reading.split_labels)
    asked = replace(reading, label_column=None) if is_split and ": " in label else reading
    files = _read_each(sources, asked, limits, per_file or {})
    parts = [file.corpus for file in files if file.corpus]
    if not parts or any(file.refusal and not (file.archive or file.content) for file in files):
        raise UserError(" ".join(refusals_of(files)))
    _check_columns(files, asked)
    corpus = parts[0] if len(files) == 1 else joined(parts, limits)
    corpus, notices = handle_duplicates(corpus, drop=reading.drop_duplicates)
    for column in reading.split_labels:
        corpus, notice = split_labels(corpus, column, limits)
        notices.append(notice)
    if asked is not reading:
        corpus = replace(corpus, label_column=find_column(corpus.columns, label))
    origin = quoted(corpus.name) if len(files) == 1 else corpus.name
    summary = f"Read {counted(len(corpus), 'document')} from {origin}."
    account = [summary, *account_of(files), *refusals_of(files), *_unused(files, reading), *notices]
    return Loaded(corpus, account, next(file.loaded.reading for file in files if file.corpus))


def _files_at(path: Path) -> Iterator[tuple[Path, str, str | None]]:
    if not path.is_dir():
        yield path, path.name, None
        return
    names = {each.relative_to(path).as_posix(): each for each in path.rglob("*") if each.is_file()}
    if not (own := sorted(name for name in names if not is_clutter(name))):
        raise UserError(f"The folder {quoted(str(path))} holds no files. Check the path.")
    for name in own:
        yield names[name], name, str(path)


def _read_each(
    sources: Sequence[Source], reading: Reading, limits: Limits, per_file: PerFile
) -> list[UploadedFile]:
    def choices(source: Source) -> Reading:
        return replace(reading, **per_file[source.name]) if source.name in per_file else reading

    limits.check_size(sum(len(source.data) for source in sources))
    tally, files = Tally(limits), []
    for source in sources:
        limits.check_size(tally.size + len(source.data))
        read = read_source(source, tally, alone=len(sources) == 1, choices=choices)
        tally.add(read)
        files += read
    for name in per_file.keys() - {file.name for file in files}:
        raise UserError(f"There are options for {quoted(name)}, but no file of that name.")
    return files


def _check_columns(files: list[UploadedFile], reading: Reading) -> None:
    """A column that is asked for must be in some table, and in its own if asked for one file."""
    tables = [(file.asked, file.content) for file in files if isinstance(file.content, Table)]
    names = dict.fromkeys(name for _, table in tables for name in table.columns)
    common = _named_columns(reading)
    for wanted in common if names else ():
        find_column(names, wanted)
    for asked, table in tables:
        for wanted in _named_columns(asked) - common:
            find_column(table.columns, wanted)


def _named_columns(reading: Reading) -> set[str]:
    return set(filter(None, (*reading.text_columns, reading.id_column, reading.label_column)))


def _unused(files: list[UploadedFile], reading: Reading) -> list[str]:
    kinds = {type(file.content) for file in files if file.content}
    if kinds == {Table} and reading.split not in (None, Split.NONE):
        return ["The split was not used: in a table, each row is a document."]
    if kinds == {Prose} and (reading.text_columns or reading.id_column or reading.sheet):
        return ["No column or sheet was used: this is not a table. If it is, name it .csv."]
    return []
