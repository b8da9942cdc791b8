"""In and out of Arrow by way of buffers, because its own converters import pandas."""

from collections.abc import Sequence
from typing import cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .arrays import Flags, Ints, offsets_of


def from_strings(strings: Sequence[str]) -> pa.Array:
    encoded = list(map(str.encode, strings))
    offsets = offsets_of(np.fromiter(map(len, encoded), np.int64, len(encoded)))
    return from_bytes(b"".join(encoded), offsets)


def from_words(words: Sequence[str]) -> pa.Array:
    """Quicker than `from_strings`, for strings without spaces."""
    return pc.split_pattern(from_strings([" ".join(words)]), " ").values[: len(words)]


def from_bytes(data: bytes | memoryview, offsets: Ints) -> pa.Array:
    """The UTF-8 between the offsets, without a copy."""
    buffers = [None, pa.py_buffer(offsets.astype(np.int64, copy=False)), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.large_string(), len(offsets) - 1, buffers)


def from_ints(values: Ints) -> pa.Array:
    buffers = [None, pa.py_buffer(values.astype(np.int32))]
    return pa.Array.from_buffers(pa.int32(), len(values), buffers)


def to_ints(array: pa.Array) -> Ints:
    return cast(Ints, np.from_dlpack(array))


def to_flags(array: pa.Array) -> Flags:
    return to_ints(array.cast(pa.uint8())) > 0
