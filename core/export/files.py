"""A file that can be exported. Nothing is computed until it is written."""

import codecs
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import BinaryIO, cast

from ..limits import Limits

_CHUNK = 2**20


@dataclass(frozen=True)
class Export:
    name: str
    write: Callable[[BinaryIO], object]
    notice: str | None = None
    """What the user should know about it, such as that it is a part."""
    size: int = 0
    """A rough number of bytes, for a file that can be large."""

    def data(self) -> bytes:
        buffer = io.BytesIO()
        self.save(buffer)
        return buffer.getvalue()

    def save(self, file: BinaryIO) -> None:
        """As a file for people to open. `write` gives the bare content, as for a pipe."""
        self.write(file)
        if self.name.endswith(".csv") and file.readable():
            _mark_as_utf8(file)

    def for_download(self, limits: Limits) -> "Export":
        """A server holds a download in memory, so a large one is zipped as it is made."""
        if self.size <= limits.download_bytes:
            return self
        return Export(f"{self.name}.zip", self._write_zipped, self.notice)

    def _write_zipped(self, file: BinaryIO) -> None:
        from zipfile import ZIP_DEFLATED, ZipFile

        with (
            ZipFile(file, "w", ZIP_DEFLATED, compresslevel=4) as archive,
            archive.open(self.name, "w", force_zip64=True) as member,
        ):
            member.write(codecs.BOM_UTF8 if self.name.endswith(".csv") else b"")
            self.write(cast(BinaryIO, member))


def text_export(name: str, text: Callable[[], str]) -> Export:
    return Export(name, lambda file: file.write(text().encode()))


def file_stem(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower())[:6])


def _mark_as_utf8(file: BinaryIO) -> None:
    """Excel garbles “Sjögren” without a byte order mark. Plain ASCII is left as programs expect."""
    file.seek(0)
    if all(map(bytes.isascii, iter(partial(file.read, _CHUNK), b""))):
        return
    # Moved up in place, from the end, so that a large file is never held twice.
    size = file.seek(0, io.SEEK_END)
    for start in reversed(range(0, size, _CHUNK)):
        file.seek(start)
        chunk = file.read(min(_CHUNK, size - start))
        file.seek(start + len(codecs.BOM_UTF8))
        file.write(chunk)
    file.seek(0)
    file.write(codecs.BOM_UTF8)
