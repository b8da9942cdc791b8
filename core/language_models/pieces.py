"""Text as the model's pieces: "effusion" is e ##ff ##usion, where ## continues a word."""

import re
import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from .files import TOKENIZER, model_folder

UNKNOWN, START, END = 100, 101, 102
CONTINUES = "##"
WINDOW = 256
"""The most pieces that the model was meant to read at once, with its start and end."""

_BLOCKS = re.compile(r".{1,20000}(?:\s|\Z)|.{20000}", re.DOTALL).finditer
_SENTENCE_ENDS = ".", "?", "!"
_KEPT_SECONDS = 10
_LOADING = threading.Lock()


def piece_ids(text: str) -> list[int]:
    """Without the marks of start and end. A "[SEP]" in the text is just text."""
    encodable = text.encode(errors="replace").decode()
    ids: list[int] = (
        _tokenizer()
        .encode(
            encodable,
            add_special_tokens=False,
            encode_special_tokens=True,
            padding=None,
            truncation=None,
        )
        .ids
    )
    return ids


def piece_names(ids: Sequence[int]) -> list[str]:
    names: list[str] = _tokenizer().decode_tokens(ids)
    return names


def windows(text: str) -> Iterator[list[int]]:
    """All of a text's pieces, in runs that the model can read, each with a start and an end."""
    ids: list[int] = []
    room = WINDOW - 2
    for block in _BLOCKS(text):
        ids += piece_ids(block[0])
        while len(ids) > room:
            cut = _best_cut(piece_names(ids[: room + 1]))
            yield [START, *ids[:cut], END]
            del ids[:cut]
    yield [START, *ids, END]


def _best_cut(pieces: list[str]) -> int:
    """The last end of a sentence in the second half, or else of a word."""
    places = range(len(pieces) - 1, len(pieces) // 2, -1)
    words = [at for at in places if not pieces[at].startswith(CONTINUES)]
    sentences = [at for at in words if pieces[at - 1] in _SENTENCE_ENDS and pieces[at].isalpha()]
    return (sentences or words or places)[0]


def _tokenizer() -> Any:
    with _LOADING:
        return _load(model_folder())


@lru_cache(maxsize=1)
def _load(folder: Path) -> Any:
    """A tokenizer remembers the words that it has cut, so none is kept for long."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_str(TOKENIZER.read().decode()).compile()
    forget = threading.Timer(_KEPT_SECONDS, _forget)
    forget.daemon = True
    forget.start()
    return tokenizer


def _forget() -> None:
    with _LOADING:
        _load.cache_clear()
