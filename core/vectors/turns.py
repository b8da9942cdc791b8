"""Long trainings take turns. Thirty at once would end no sooner, and need thirty times the room."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[float, str], None]
"""Gets the share that is done and the name of the step. If it raises, the work ends."""

_PLACES = threading.BoundedSemaphore(3)


def quietly(share: float, step: str) -> None:
    """The progress of a caller that shows none."""


@contextmanager
def turn(progress: Progress) -> Iterator[None]:
    while not _PLACES.acquire(timeout=0.2):
        progress(0, "Waiting for other trainings to end")
    try:
        yield
    finally:
        _PLACES.release()
