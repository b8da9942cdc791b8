"""The server's one memory budget. Results can be worked out again, so they are what gives way."""

import ctypes
import gc
import sys
import threading

import psutil
import pyarrow as pa

from core.errors import UserError
from core.limits import Limits

from .internals import is_serving
from .visitors import Visitor, idle_visitors

_SPARE_BYTES = 70_000_000
"""For the runs and jobs that are under way."""
_WORKING_BYTES_A_CHARACTER, _KEPT_BYTES_A_CHARACTER = 14, 4
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _C_LIBRARY if hasattr(_C_LIBRARY, "malloc_trim") else None
_dropping = threading.Lock()


def keep_lean() -> None:
    """Each run has a thread, and by default the allocators keep spare memory for each."""
    pa.set_memory_pool(pa.system_memory_pool())
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 2**19)


def make_room(limits: Limits, characters: int = 0, asking: Visitor | None = None) -> None:
    """For work on that much text. Results for pages that are not open go first, then all results
    of a visitor; each time, first those of whoever has been idle longest."""
    most = limits.memory_bytes - _SPARE_BYTES - _WORKING_BYTES_A_CHARACTER * characters
    if _in_use() <= most or _after_trimming() <= most:
        return
    with _dropping:
        for drop in (Visitor.drop_unused_results, Visitor.drop_results):
            for visitor in idle_visitors():
                needed = visitor is asking and drop is Visitor.drop_results
                if not needed and drop(visitor) and _after_trimming() <= most:
                    return


def check_room(limits: Limits, characters: int) -> None:
    """Documents cannot give way, so new ones are refused when they would not fit."""
    if _in_use() + _KEPT_BYTES_A_CHARACTER * characters > limits.memory_bytes and limits.shared:
        raise UserError(
            "This server is full just now. Try again in a few minutes, use a part of your text, "
            "or run Text Lightbox on your own computer."
        )


def collect() -> None:
    gc.collect()
    _after_trimming()


def _after_trimming() -> int:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
    return _in_use()


def _in_use() -> int:
    """Inside another program, such as a test runner, the memory is not ours to count."""
    return int(psutil.Process().memory_info().rss) if is_serving() else 0
