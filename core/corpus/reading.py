"""Reading files, for the command line and the API."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..limits import Limits, current_limits
from ..messages import quoted
from .assembly import Loaded, Reading, choose
from .documents import Corpus
from .parsing import Source, parse_files

__all__ = ["Loaded", "Reading", "Source", "read_documents", "read_files", "read_sources"]


def read_documents(*paths: str | os.PathLike[str], **options: Any) -> Corpus:
    """The documents in files. The options are the fields of `Reading`."""
    reading = Reading(**options)
    limits = current_limits()
    return read_files(read_sources(paths, limits), reading, limits).corpus


def read_sources(paths: Sequence[str | os.PathLike[str]], limits: Limits) -> list[Source]:
    try:
        limits.check_size(sum(Path(path).stat().st_size for path in paths))
        return [Source(Path(path).name, Path(path).read_bytes()) for path in paths]
    except OSError as error:
        name = quoted(str(error.filename))
        raise UserError(f"{name} cannot be opened: {error.strerror}. Check the path.") from None


def read_files(sources: Sequence[Source], reading: Reading, limits: Limits) -> Loaded:
    return choose(parse_files(sources, limits, reading.sheet, reading.header), reading, limits)
