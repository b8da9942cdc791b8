"""Bytes as text."""

import io
from typing import TextIO

import chardet

from ...errors import UserError
from .readers import WAY_OUT


def open_text(data: bytes) -> tuple[TextIO, list[str]]:
    """The text, and a notice if its encoding is a guess."""
    encoding = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=("koi8-r", "koi8-u"),  # they claim English with a lone ° or ×
        max_bytes=len(data) + 1,
        prefer_superset=True,
    )["encoding"]
    if encoding is None:
        raise UserError(f"This is not text, but a picture or other binary data. {WAY_OUT}")
    is_sure = encoding.lower().startswith("utf") or data.isascii()
    notices = [] if is_sure else [f"Read as {encoding}. If letters look wrong, save it as UTF-8."]
    return io.TextIOWrapper(io.BytesIO(data), encoding, newline=""), notices
