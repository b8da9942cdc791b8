"""From the bytes of a file to a table or to prose. Content counts for more than the name."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import TextIO
from zipfile import ZipFile

from ..errors import UserError
from ..limits import Limits
from ..messages import PASSWORD, quoted
from .formats.delimited import has_column_names, read_delimited
from .formats.records import read_json
from .tables import Prose, Table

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
    if b'"text-lightbox-workspace"' in data[:100]:
        raise UserError(
            "This is a saved workspace. Open it by itself in the app, or with core.read_workspace."
        )
    if not data.startswith((b"%PDF-", b"PK\x03\x04", _OLD_OFFICE)):
        if source.name.lower().endswith((".pdf", ".docx")):
            raise UserError("This is not a PDF or Word file, despite its name. Save it again.")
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
    from .formats.excel import read_workbook
    from .formats.excel_xml import check_sheets, padded_numbers

    if data.startswith(_OLD_OFFICE):
        _check_old_office(data, limits)
        return read_workbook(data, limits, sheet, header, {})
    archive = ZipFile(io.BytesIO(data))
    size = sum(member.file_size for member in archive.infolist())
    limits.check_size(size)
    if any(name.startswith("word/document") for name in archive.namelist()):
        from .formats.word import read_word

        return replace(read_word(data, limits, header), size=size)
    if "xl/workbook.xml" not in archive.namelist():
        raise UserError(f"This is a zip archive or an office file of another kind. {_WAY_OUT}")
    size = max(size, check_sheets(archive, limits))
    return replace(read_workbook(data, limits, sheet, header, padded_numbers(archive)), size=size)


def _check_old_office(data: bytes, limits: Limits) -> None:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise UserError(PASSWORD)
    if "WordDocument".encode("utf-16-le") in data:
        raise UserError("This is an old Word file (.doc). Save it as .docx.")
    if limits.shared:  # its size in memory cannot be known before it is opened
        raise UserError("Old Excel files (.xls) are not read on a shared host. Save it as .xlsx.")


def _parse_text(source: Source, limits: Limits, header: bool | None) -> Table | Prose:
    import chardet

    encoding = chardet.detect(
        source.data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=("koi8-r", "koi8-u"),  # they claim English with a lone ° or ×
        max_bytes=len(source.data) + 1,
        prefer_superset=True,
    )["encoding"]
    if encoding is None:
        raise UserError(f"This is not text, but a picture or other binary data. {_WAY_OUT}")
    file = io.TextIOWrapper(io.BytesIO(source.data), encoding, newline="")
    try:
        content = _read_text(file, PurePath(source.name).suffix.lower()[1:], limits, header)
    except UnicodeError:
        raise UserError("Some characters are damaged. Save the file again as UTF-8.") from None
    if not encoding.lower().startswith("utf") and not source.data.isascii():
        content.notices.append(f"Read as {encoding}. If letters look wrong, save it as UTF-8.")
    return content


def _read_text(file: TextIO, extension: str, limits: Limits, header: bool | None) -> Table | Prose:
    if extension in _RECORDS:
        return read_json(file.read(), limits)
    if extension in _TABLES or has_column_names(file):
        return read_delimited(file, limits, header)
    file.seek(0)
    return Prose(file.read(), is_plain=True)
