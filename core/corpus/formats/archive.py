"""Zip files, and the zip files that Word and Excel documents are."""

from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from ...errors import UserError
from ...limits import Limits
from ...messages import PASSWORD
from ..contents import Request, Source
from .readers import WAY_OUT


class Archive:
    """Refused before anything is unpacked, if the whole would be too large."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        self._zip = ZipFile(BytesIO(data))
        members = [member for member in self._zip.infolist() if not member.is_dir()]
        self.members = {member.filename: member for member in members}
        self.size = sum(member.file_size for member in members)
        limits.check_size(self.size)
        if any(member.flag_bits & 1 for member in members):
            raise UserError(PASSWORD)
        # The other methods cannot be stopped at the size that the zip file states.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise UserError("It is compressed in an unusual way. Unpack it first.")

    def read(self, name: str) -> bytes:
        with self._zip.open(self.members[name]) as file:
            return file.read(self.members[name].file_size + 1)


def read(source: Source, request: Request) -> list[Source]:
    if not source.data.startswith(b"PK"):
        raise UserError("This is not a zip file, despite its name. Make it again.")
    archive = Archive(source.data, request.limits)
    if archive.members.keys() & {"[Content_Types].xml", "mimetype"}:
        raise UserError(f"This is an office file of another kind. {WAY_OUT}")
    if source.archive:
        raise UserError(
            "A zip file inside another, or in a folder, is not opened. Add it by itself."
        )
    names = sorted(name for name in archive.members if not is_clutter(name))
    if not names:
        raise UserError("It holds no files.")
    request.limits.check_documents(len(names))
    return [Source(name, archive.read(name), source.name) for name in names]


def is_clutter(path: str) -> bool:
    """What Windows, macOS and Word leave beside a user's files, and hide."""
    parts = PurePosixPath(path).parts
    hidden = (".", "__macosx", "~$", "thumbs.db", "desktop.ini")
    return any(part != ".." and part.lower().startswith(hidden) for part in parts)
