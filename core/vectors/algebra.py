"""Small pieces of linear algebra that training, neighbours and maps share."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np

from ..arrays import Floats, Ints

_LOCK = threading.Lock()
_limits: list[Any] = []


def unit(vectors: Floats) -> Floats:
    """Each row at length 1, so that a dot product is a cosine. A zero row stays zero."""
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-12)


def centred(vectors: Floats) -> Floats:
    result: Floats = vectors - vectors.mean(axis=0)
    return result


def nearest(vectors: Floats, rows: Ints, count: int, among: Ints | None = None) -> Ints:
    """For each of `rows`, the `count` other rows with the highest cosine, in no order."""
    among = np.arange(len(vectors)) if among is None else among
    cosines = unit(vectors[rows]) @ unit(vectors[among]).T
    cosines[rows[:, None] == among] = -np.inf
    return np.asarray(among[np.argpartition(-cosines, count - 1, axis=1)[:, :count]])


def overlap(first: Ints, second: Ints) -> Ints:
    """For each row, how many items the two have in common."""
    shared: Ints = (first[:, :, None] == second[:, None, :]).sum(axis=(1, 2))
    return shared


@contextmanager
def one_thread() -> Iterator[None]:
    """The last digits of a sum depend on how many threads share it, and training magnifies them.

    The limit holds for the whole process, so the first caller sets it and the last lifts it.
    """
    with _LOCK:
        _limits.append(_limits[0] if _limits else _aside(lambda: _pools().limit(limits=1)))
    try:
        yield
    finally:
        with _LOCK:
            limit = _limits.pop()
            if not _limits:
                _aside(limit.restore_original_limits)


def _aside(change: Callable[[], Any]) -> Any:
    """threadpoolctl holds on to the thread that sets a limit, with all of its visitor's text, and
    ignores other threads while that one lives. So it gets one that ends at once."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(change).result()


@cache
def _pools() -> Any:
    import scipy.linalg  # noqa: F401  (loads SciPy's own BLAS, so that it is found)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
