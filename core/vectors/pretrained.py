"""Vectors that someone else trained, in word2vec's text or binary format or in GloVe's.

gensim's reader needs a path, and an upload never reaches the disk. Nothing here unpickles.
"""

import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, largest
from ..errors import UserError
from ..limits import Limits
from ..messages import counted, quoted
from .algebra import unit
from .queries import NEIGHBOURS, Neighbour

_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?\s*(\d{1,12}) (\d{1,12})[ \t]*\r?\n")
_MOST_DIMENSIONS = 4096
_FORMATS = "Use word2vec's text or binary format, or GloVe's text format."


@dataclass(frozen=True, eq=False, repr=False)
class Pretrained:
    words: list[str]
    array: Floats
    """Rows of length 1."""
    cut: bool
    """Whether the file has more words. Such files put the commonest first."""
    unfinished: bool
    """Whether a text file stops within a line, as one does that was cut in its last number."""

    @property
    def account(self) -> str:
        size = f"{'The first ' * self.cut}{counted(len(self.words), 'word')} of the file"
        doubt = " Its last line does not end, so the file may be cut short." * self.unfinished
        return f"{size}, in {self.array.shape[1]} dimensions.{doubt}"

    def neighbours(self, *spellings: str, count: int = NEIGHBOURS) -> list[Neighbour]:
        """Of the first spelling that the file has, in any case. Its words had no recipe."""
        rows = (self._row(word, spell) for word in spellings for spell in (str, str.casefold))
        row = next((row for row in rows if row is not None), None)
        if row is None:
            raise UserError(f"{quoted(spellings[0])} is not in the file. Try another word.")
        cosines = self.array @ self.array[row]
        close = [at for at in largest(cosines, count + 1).tolist() if at != row][:count]
        return [Neighbour(self.words[at], float(cosines[at]), None) for at in close]

    def _row(self, word: str, spell: Callable[[str], str]) -> int | None:
        wanted = spell(word)
        return next((row for row, each in enumerate(self.words) if spell(each) == wanted), None)


def read_pretrained(data: bytes, limits: Limits) -> Pretrained:
    limits.check_size(len(data))
    if data.startswith(b"\x80"):
        raise UserError(
            "This is a Python pickle, which could run code, so it is never opened. "
            "Save the vectors with gensim's save_word2vec_format."
        )
    if data.startswith((b"\x1f\x8b", b"PK\x03\x04", b"BZh9")):
        raise UserError("This file is compressed. Unpack it first.")
    numbers, words = limits.pretrained_numbers, limits.pretrained_words
    found: dict[str, Floats] = {}
    cut, read = False, 0
    try:
        for word, vector in _records(data):
            if cut := len(found) >= min(words, numbers // len(vector)):
                break
            read += 1
            found.setdefault(word.decode("utf-8-sig", "replace"), vector)
        array = np.stack(list(found.values()))
    except ValueError:
        raise UserError(f"This file is cut short, or does not hold vectors. {_FORMATS}") from None
    if not (np.abs(array) < 1e15).all():
        raise UserError(f"This file holds values that are not ordinary numbers. {_FORMATS}")
    if not cut and (header := _HEADER.match(data)) and read < int(header[1]):
        raise UserError(
            f"This file is cut short: it promises {counted(int(header[1]), 'word')} and holds "
            f"{read:,}. Copy or download it again."
        )
    unfinished = not cut and re.search(rb"\d [-+.\deE]+\Z", data[-60:]) is not None
    return Pretrained(list(found), unit(array), cut, unfinished)


def _records(data: bytes) -> Iterator[tuple[bytes, Floats]]:
    """Raises ValueError for anything that is not a word with the same number of numbers."""
    header = _HEADER.match(data)
    lines = io.BytesIO(data)
    lines.seek(start := header.end() if header else 0)
    first = lines.readline(40 * _MOST_DIMENSIONS).split()
    dimensions = int(header[2]) if header else len(first) - 1
    if not 2 <= dimensions <= _MOST_DIMENSIONS:
        raise ValueError
    numeric = all(re.fullmatch(rb"[-+.\deE]+|nan|inf", each) for each in first[-dimensions:])
    if header and not (numeric and len(first) > dimensions):
        for _ in range(int(header[1])):
            end = data.index(b" ", start)
            yield data[start:end].strip(), np.frombuffer(data, "<f4", dimensions, end + 1)
            start = end + 1 + 4 * dimensions
        return
    lines.seek(start)
    for line in filter(bytes.strip, lines):
        # Some of GloVe's own words hold spaces.
        word, *values = line.rsplit(None, dimensions)
        if len(values) < dimensions:
            raise ValueError
        with np.errstate(over="ignore"):
            vector = np.array(values, np.float32)
        yield word, vector
