"""Which model this is, and where its files are. Nothing here loads it or asks the network."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError

NAME = "all-MiniLM-L6-v2"
REPOSITORY = f"Xenova/{NAME}"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FOLDER_SETTING = "TEXTLIGHTBOX_MODEL"


@dataclass(frozen=True)
class ModelFile:
    name: str
    """Its path in the repository, and in the model's folder."""
    size: int
    sha256: str

    @property
    def path(self) -> Path:
        return model_folder() / self.name

    def is_whole(self, content: bytes) -> bool:
        # Git on Windows adds a carriage return to each line of a text file.
        as_published = content.replace(b"\r\n", b"\n") if self.name.endswith(".json") else content
        return hashlib.sha256(as_published).hexdigest() == self.sha256

    def read(self) -> bytes:
        try:
            content = self.path.read_bytes()
        except OSError as error:
            raise UserError(_missing(self, error)) from None
        if not self.is_whole(content):
            raise UserError(
                f"{self.path} is damaged, or is not that of {REPOSITORY} at revision "
                f"{REVISION[:7]}. Copy it again, or run “textlightbox download”."
            )
        return content


TOKENIZER = ModelFile(
    "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
)
NETWORK = ModelFile(
    "onnx/model_quantized.onnx",
    22_972_370,
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
FILES = TOKENIZER, NETWORK
MEGABYTES = round(sum(file.size for file in FILES) / 1e6)


def model_folder() -> Path:
    if named := os.environ.get(FOLDER_SETTING):
        return Path(named).expanduser()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "textlightbox", NAME)


def model_is_here() -> bool:
    """Cheap enough for every run of a page. The contents are checked when they are loaded."""
    try:
        return all(file.path.stat().st_size >= file.size for file in FILES)
    except OSError:
        return False


def _missing(file: ModelFile, error: OSError) -> str:
    if os.environ.get(FOLDER_SETTING):
        return (
            f"{FOLDER_SETTING} names a folder whose {file.name} cannot be read: {error.strerror}. "
            f"Copy the model to {model_folder()}, or run “textlightbox download”."
        )
    return (
        f"The language model is not here. Run “textlightbox download” ({MEGABYTES} MB), or set "
        f"{FOLDER_SETTING} to a folder that holds it."
    )
