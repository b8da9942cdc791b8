"""Long jobs take turns. Thirty at once would end no sooner, and need thirty times the room."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice

from .arrays import Result

Progress = Callable[[float, str], None]
"""Gets the share that is done and the name of the step. If it raises, the work ends."""

_PLACES = threading.BoundedSemaphore(2)
_long_work: set[int] = set()
BRIEF_WORK = threading.Lock()
"""Held for a fraction of a second's Python, which threads would only slow for each other."""


def quietly(share: float, step: str) -> None:
    """The progress of a caller that shows none."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """For a step that is the stretch from `start` to `end` of the whole work."""
    return lambda share, step: progress(min(1.0, float(start + share * (end - start))), step)


def side_by_side(
    jobs: Iterable[Callable[[], Result]], threads: int, waiting: Callable[[], None]
) -> Iterator[Result]:
    """Each job's result, as it ends. `waiting` is called often, on this thread, and may raise."""
    pending = iter(jobs)
    with ThreadPoolExecutor(threads) as pool:
        running = {pool.submit(job) for job in islice(pending, threads)}
        while running:
            ended, running = wait(running, 0.2, FIRST_COMPLETED)
            waiting()
            running |= {pool.submit(job) for job in islice(pending, len(ended))}
            yield from (each.result() for each in ended)


@contextmanager
def turn(progress: Progress) -> Iterator[None]:
    if threading.get_ident() in _long_work:  # a step of work that has its turn already
        yield
        return
    while not _PLACES.acquire(timeout=0.2):
        progress(0, "Waiting for other work to end")
    _long_work.add(threading.get_ident())
    try:
        yield
    finally:
        _long_work.discard(threading.get_ident())
        _PLACES.release()
