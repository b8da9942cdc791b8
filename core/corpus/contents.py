"""What a reader is given, and what it gives back: a table, prose, or the files of an archive."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from ..limits import Limits


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes = field(repr=False)
    archive: str | None = None
    """The zip file or folder that it was found in."""

    @cached_property
    def start(self) -> bytes:
        """How the text starts, whatever its encoding, and after any white space."""
        return self.data[:4000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n\v")

    @cached_property
    def extension(self) -> str:
        return PurePosixPath(self.name).suffix.lower()[1:]


@dataclass(frozen=True)
class Request:
    limits: Limits
    sheet: str | None = None
    header: bool | None = None
    header_row: int | None = None
    embedded: Callable[[Source], str] = lambda source: ""
    """The text of a file inside the file, or nothing if it cannot be read."""


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    columns: dict[str, list[str]]
    row_numbers: Sequence[int]
    """Where each row stands in its file, as a spreadsheet would number it."""
    size: int = 0
    """What reading it cost, in bytes."""
    notices: list[str] = field(default_factory=list)
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    header_row: int | None = None
    top_rows: dict[int, str] = field(default_factory=dict)
    """The start of each row that could be the header, by number. None in JSON and the like."""


@dataclass(frozen=True, eq=False, repr=False)
class Prose:
    text: str
    size: int = 0
    notices: list[str] = field(default_factory=list)
    is_plain: bool = False
    """A plain text file is often a list of documents; a Word or PDF file is usually one."""
