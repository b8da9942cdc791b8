"""A link's code: a format version, then the sample and the settings that are not the defaults.

The code is compressed, and zlib's checksum tells a cut or mistyped link from a whole one.
"""

import base64
import json
import zlib
from dataclasses import asdict, dataclass, field
from typing import Any

from ..corpus.documents import Corpus
from ..errors import UserError
from ..settings import Settings
from .checked_fields import parse

VERSION = "1"
_LONGEST = 10_000
# All that a link may hold of the settings. Anything else may come from the user's text.
_ALLOWED = {
    "recipe": "language tokenizer lowercase numbers stop_list normaliser negation parts_of_speech",
    "vocabulary": "ngrams min_df max_df max_terms",
    "formula": "divide_by_length sublinear log_base smooth add_one row_norm",
    "training": "algorithm fasttext dimensions window epochs min_count seed reference classic "
    "projection language_model",
}


@dataclass(frozen=True)
class Link:
    sample: str | None = None
    """None when the sender had their own documents."""
    label_column: str | None = None
    settings: Settings = field(default_factory=Settings)
    words_left_out: bool = False


def link_to(corpus: Corpus, settings: Settings) -> Link:
    bare = _allowed(settings)
    return Link(
        corpus.sample, corpus.label_column if corpus.sample else None, bare, bare != settings
    )


def encode_link(link: Link) -> str:
    text = json.dumps(_changes(asdict(link), asdict(Link())), separators=(",", ":"))
    return (
        f"{VERSION}.{base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip('=')}"
    )


def decode_link(code: str) -> Link:
    version, _, packed = code.partition(".")
    if version != VERSION:
        raise _damaged("it may be from a newer version")
    unpacker = zlib.decompressobj()
    try:
        data = json.loads(unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), _LONGEST))
    except (ValueError, zlib.error, RecursionError):
        raise _damaged("part of it is missing or changed") from None
    if not unpacker.eof:
        raise _damaged("its end is missing")
    link = parse(Link, data, lambda _: _damaged("a setting in it is not valid"))
    if link.settings != _allowed(link.settings):
        raise _damaged("it holds words, which links never do")
    return link


def _allowed(settings: Settings) -> Settings:
    parts = {}
    for name, allowed in _ALLOWED.items():
        part = getattr(settings, name)
        kept = {key: value for key, value in asdict(part).items() if key in allowed.split()}
        parts[name] = type(part)(**kept)
    return Settings(settings.sections, **parts)


def _changes(values: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _changes(value, defaults[name]) if isinstance(value, dict) else value
        for name, value in values.items()
        if value != defaults[name]
    }


def _damaged(reason: str) -> UserError:
    return UserError(f"This link is damaged: {reason}. The page shows the defaults instead.")
