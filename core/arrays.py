"""Array helpers. A ragged list is one flat array, and offsets that mark where each row starts."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

Item = TypeVar("Item")
Result = TypeVar("Result")

_RUN = 200_000
_RUNS_WORTH_THREADS = 5


def offsets_of(lengths: Ints) -> Ints:
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def row_of(offsets: Ints, positions: Ints | int) -> Ints:
    """The row that holds each position."""
    return np.asarray(np.searchsorted(offsets, positions, side="right") - 1)


def distinct(values: Ints) -> Ints:
    """As `np.unique`, which hashes, and so takes many times as long when most values differ."""
    ordered = np.sort(values)
    return np.delete(ordered, np.flatnonzero(ordered[1:] == ordered[:-1]))


def on_boundary(offsets: Ints, positions: Ints) -> Flags:
    """Whether each position is one of the offsets."""
    return np.asarray(offsets[row_of(offsets, positions)] == positions)


def ranges(starts: Ints, ends: Ints) -> Ints:
    """Every position from each start up to its end, in order."""
    lengths = ends - starts
    offsets = offsets_of(lengths)
    return np.repeat(starts - offsets[:-1], lengths) + np.arange(offsets[-1])


def with_long_rows_cut(offsets: Ints, longest: int) -> Ints:
    """Offsets of rows that are neither empty nor longer than `longest`."""
    long = np.flatnonzero(np.diff(offsets) > longest)
    cuts = [np.arange(offsets[row], offsets[row + 1], longest) for row in long]
    return distinct(np.concatenate([offsets, *cuts]))


def largest(values: Floats | Ints, count: int) -> Ints:
    """Positions of the `count` largest values, largest first; ties keep their order."""
    return np.argsort(-values, kind="stable")[:count]


def batches(offsets: Ints, size: int) -> list[tuple[int, int]]:
    """Runs of whole rows with about `size` items each: small runs stay in the processor's cache."""
    cuts = np.searchsorted(offsets, np.arange(size, offsets[-1], size))
    return list(pairwise(np.unique([0, *cuts, len(offsets) - 1]).tolist()))


def in_runs(work: Callable[[slice], Result], length: int) -> list[Result]:
    """`work` on each run of a long array. What NumPy makes on the way then stays in the cache."""
    runs = [slice(start, start + _RUN) for start in range(0, length or 1, _RUN)]
    return in_parallel(work, runs) if len(runs) >= _RUNS_WORTH_THREADS else list(map(work, runs))


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Threads are enough, because Arrow, NumPy and SciPy release the interpreter lock."""
    if len(items := list(items)) < 2:
        return list(map(work, items))
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        return list(pool.map(work, items))
