"""The table of readers. What a file holds counts for more than its name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from typing import cast
from zipfile import ZipFile

from ...errors import UserError
from ..contents import Prose, Request, Source, Table

WAY_OUT = "Save it as text, CSV, Excel (.xlsx), Word (.docx) or PDF."
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_CELLS = ("csv", "tsv", "tab", "psv")
_PROLOGUE = rb"(?:<\?xml[^>]*>\s*|<!--[\s\S]*?-->\s*)*+"
_WEB_ARCHIVE = rb"MIME-Version:[\s\S]*text/html"


@dataclass(frozen=True)
class Reader:
    module: str
    """In this folder, with a function `read`. It is imported when it is first needed."""
    extensions: tuple[str, ...]
    """They decide where no reader recognises the content."""
    recognises: Callable[[Source], object] = lambda source: False

    def read(self, source: Source, request: Request) -> Table | Prose | list[Source]:
        module = import_module(f".{self.module}", __package__)
        return cast(Table | Prose | list[Source], module.read(source, request))


def _starts(pattern: bytes) -> Callable[[Source], object]:
    return lambda source: re.match(pattern, source.start)


def _zip_of(member: str) -> Callable[[Source], object]:
    return lambda source: (
        source.data.startswith(b"PK\3\4")
        and any(name.startswith(member) for name in ZipFile(BytesIO(source.data)).namelist())
    )


def _is_workbook(source: Source) -> object:
    return source.data.startswith(OLD_OFFICE) or _zip_of("xl/workbook.xml")(source)


def _is_rich_text(source: Source) -> object:
    return source.extension not in _CELLS and _starts(rb"\{\\rtf")(source)


def _is_web_page(source: Source) -> object:
    tags = rb"(?i)%s<(?:!doctype html|html|head|body|meta|style|table)\b|%s" % (
        _PROLOGUE,
        _WEB_ARCHIVE,
    )
    if source.extension in ("xls", "doc") and _starts(rb"(?i)<(?:div|p|h\d|font|link)\b")(source):
        return True
    return source.extension != "xml" and _starts(tags)(source)


TEXT = Reader("plain_text", ("txt", "text", "md"))
READERS = (
    Reader(
        "hospital.dicom", ("dcm", "dicom", "sr"), lambda source: source.data[128:132] == b"DICM"
    ),
    Reader("pdf", ("pdf",), _starts(rb"%PDF-")),
    Reader("word", ("docx", "docm", "doc"), _zip_of("word/document")),
    Reader("excel", (), _is_workbook),
    Reader("archive", ("zip",), lambda source: source.data.startswith((b"PK\3\4", b"PK\5\6"))),
    Reader("rich_text", ("rtf",), _is_rich_text),
    Reader("hospital.hl7", ("hl7",), _starts(rb"(?:MSH|FHS|BHS)[^\w\s]{5}")),
    Reader("web_page", ("html", "htm", "xhtml", "mht", "mhtml"), _is_web_page),
    Reader("xml_records", ("xml",), _starts(rb"<\?xml")),
    Reader("json_records", ("json", "jsonl", "ndjson")),
    # Many programs give plain tables the name of a workbook.
    Reader("delimited", (*_CELLS, "xls", "xlsx", "xlsm")),
    TEXT,
)

_TIFF = rb"(?s:(?!.{128}DICM))(?:II\*\0|MM\0\*)"  # a DICOM file may start as one
_REFUSED = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|" + _TIFF: f"This is a picture. {WAY_OUT}",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "Of archives, only zip files are read. Unpack it first.",
    rb'(?s).{0,100}(?<!\\)"format"\s*:\s*"text-lightbox-workspace"': (
        "This is a saved workspace. Open it by itself in the app, or with core.read_workspace."
    ),
}


def reader_of(source: Source) -> Reader:
    if not source.data:
        return TEXT
    for start, refusal in _REFUSED.items():
        if re.match(start, source.data):
            raise UserError(refusal)
    for reader in READERS:
        if reader.recognises(source):
            return reader
    for reader in READERS:
        if source.extension in reader.extensions:
            return reader
    # Among a folder's reports, a log or a style sheet is no document.
    if source.archive and source.extension.isalpha():
        raise UserError("Files of this kind are not read from a zip file or folder.")
    return TEXT
