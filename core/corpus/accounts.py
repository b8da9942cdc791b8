"""The account of several files, in which a note that many share is made once."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from ..messages import counted, listed, listed_names, quoted
from .uploaded_file import UploadedFile


def by_upload(files: Sequence[UploadedFile]) -> list[list[UploadedFile]]:
    """The files of one zip file together. Those with a refusal come first."""
    uploads: dict[str, list[UploadedFile]] = {}
    for file in files:
        uploads.setdefault(file.archive or file.key, []).append(file)
    return sorted(uploads.values(), key=lambda own: not any(file.refusal for file in own))


def account_of(
    files: Sequence[UploadedFile],
    notes: Callable[[UploadedFile], list[str]] = attrgetter("account"),
) -> list[str]:
    if len(files) == 1:
        return notes(files[0])
    names: dict[str, list[str]] = {}
    for file in files:
        for note in [] if file.refusal else notes(file):
            names.setdefault(note, []).append(file.name)
    return [
        f"{quoted(own[0]) if len(own) == 1 else counted(len(own), 'file')}: {note}"
        for note, own in names.items()
    ]


def account_for_methods(files: Sequence[UploadedFile]) -> tuple[str, ...]:
    """With the files' names, and the skipped rows that a notice has no room for."""
    read = [file for file in files if file.content and not file.refusal]
    if not read:
        return ()
    count, names = sum(len(file.loaded.corpus) for file in read), [file.name for file in read]
    opening = f"Read {counted(count, 'document')} from {listed_names(names)}."
    return opening, *account_of(read, _with_every_skipped_row), *refusals_of(files)


def _with_every_skipped_row(file: UploadedFile) -> list[str]:
    rows = file.loaded.empty_rows
    return [note.replace(listed(rows), listed(rows, most=1000)) for note in file.account]


def refusals_of(files: Sequence[UploadedFile]) -> list[str]:
    names: dict[str, list[str]] = {}
    for file in files:
        if file.refusal:
            names.setdefault(file.refusal, []).append(quoted(file.name))
    return [f"{listed(own, most=20)}: {refusal}" for refusal, own in names.items()]
