"""A file that can be exported. Nothing is computed until it is written."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import BinaryIO


@dataclass(frozen=True)
class Export:
    name: str
    write: Callable[[BinaryIO], object]
    notice: str | None = None
    """What the user should know about it, such as that it is a part."""

    def data(self) -> bytes:
        buffer = io.BytesIO()
        self.write(buffer)
        return buffer.getvalue()


def text_export(name: str, text: Callable[[], str]) -> Export:
    return Export(name, lambda file: file.write(text().encode()))


def file_stem(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower())[:6])
