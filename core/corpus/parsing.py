"""From the bytes of a file to a table or to prose. Content counts for more than the name."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from zipfile import ZipFile

from ..errors import UserError
from ..limits import Limits
from .formats.delimited import has_column_names, read_delimited
from .formats.records import read_json
from .tables import Prose, Table
from .wording import quoted

_TABLES = ("csv", "tsv", "tab", "xls", "xlsx", "xlsm")
_RECORDS = ("json", "jsonl", "ndjson")
EXTENSIONS = ("txt", "text", "md", *_TABLES, *_RECORDS, "docx", "pdf")

_WAY_OUT = "Save it as text, CSV, Excel (.xlsx), JSON, Word (.docx) or PDF."
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NOT_READ = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"): "a picture",
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"): "a compressed archive",
    (b"{\\rtf",): "rich text (RTF)",
    (b"<!DOCTYPE html", b"<!doctype html", b"<html", b"<HTML", b"<?xml"): "HTML or XML",
}


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Parsed:
    name: str
    content: Table | Prose


def parse_files(
    sources: Sequence[Source], limits: Limits, sheet: str | None = None, header: bool | None = None
) -> list[Parsed]:
    """The costly half of reading, which no choice of columns or split changes."""
    limits.check_size(sum(len(source.data) for source in sources))
    files = []
    size = rows = 0
    for source in sources:
        with naming(source.name):
            content = _parse(source, limits, sheet, header)
        size += max(content.size, len(source.data))
        rows += len(content.row_numbers) if isinstance(content, Table) else 1
        limits.check_size(size)
        limits.check_documents(rows)
        files.append(Parsed(source.name, content))
    return files


@contextmanager
def naming(file: str) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(f"{quoted(file)}: {error}") from None


def _parse(source: Source, limits: Limits, sheet: str | None, header: bool | None) -> Table | Prose:
    data = source.data
    for starts, kind in _NOT_READ.items():
        if data.startswith(starts):
            raise UserError(f"This is {kind}, which cannot be read. {_WAY_OUT}")
    if not data.startswith((b"%PDF-", b"PK\x03\x04", _OLD_OFFICE)):
        return _parse_text(source, limits, header)
    try:
        return _parse_packed(data, limits, sheet, header)
    except (UserError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # each library has errors of its own, and a panic in Rust is no Exception
        raise UserError("The file is damaged or cut short. Save it again.") from None


def _parse_packed(
    data: bytes, limits: Limits, sheet: str | None, header: bool | None
) -> Table | Prose:
    if data.startswith(b"%PDF-"):
        from .formats.pdf import read_pdf

        return read_pdf(data, limits)
    from .formats.excel import check_sheets, read_workbook

    if data.startswith(_OLD_OFFICE):
        _check_old_office(data, limits)
        return read_workbook(data, limits, sheet, header)
    archive = ZipFile(io.BytesIO(data))
    size = sum(member.file_size for member in archive.infolist())
    limits.check_size(size)
    if any(name.startswith("word/document") for name in archive.namelist()):
        from .formats.word import read_word

        return replace(read_word(data, limits, header), size=size)
    if "xl/workbook.xml" not in archive.namelist():
        raise UserError(f"This is a zip archive or an office file of another kind. {_WAY_OUT}")
    size = max(size, check_sheets(archive, limits))
    return replace(read_workbook(data, limits, sheet, header), size=size)


def _check_old_office(data: bytes, limits: Limits) -> None:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise UserError("It has a password. Save a copy without one.")
    if "WordDocument".encode("utf-16-le") in data:
        raise UserError("This is an old Word file (.doc). Save it as .docx.")
    if limits.shared:  # its size in memory cannot be known before it is opened
        raise UserError("Old Excel files (.xls) are not read on a shared host. Save it as .xlsx.")


def _parse_text(source: Source, limits: Limits, header: bool | None) -> Table | Prose:
    import chardet

    encoding = chardet.detect(source.data, max_bytes=len(source.data) + 1, prefer_superset=True)[
        "encoding"
    ]
    if encoding is None:
        raise UserError(f"This is not text, but a picture or other binary data. {_WAY_OUT}")
    file = io.TextIOWrapper(io.BytesIO(source.data), encoding, newline="")
    extension = PurePath(source.name).suffix.lower().removeprefix(".")
    try:
        if extension in _TABLES:
            return read_delimited(file, limits, header)
        text = file.read()
    except UnicodeError:
        raise UserError("Some characters are damaged. Save the file again as UTF-8.") from None
    if extension in _RECORDS:
        return read_json(text, limits)
    if has_column_names(text):
        file.seek(0)
        return read_delimited(file, limits, header)
    return Prose(text, is_plain=True)
