"""Long work on a thread of its own, so that a click neither waits for it nor starts it again."""

import threading
import time
import weakref
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic

from core.job_queue import Progress

from .cache import Result

_PATIENCE_SECONDS = 3
"""How long a job goes on while no page is waiting for it."""


class _Unwanted(Exception):
    pass


class Job(Generic[Result]):
    """It ends at its next report of progress once it is dropped, or nobody waits for it."""

    def __init__(self, compute: Callable[[Progress], Result]) -> None:
        self.share, self.step = 0.0, ""
        self._wanted_at = time.monotonic()
        self._future: Future[Result] = Future()
        arguments = compute, weakref.ref(self), self._future
        threading.Thread(target=_run, args=arguments, name="job", daemon=True).start()

    def is_done(self, after_seconds: float) -> bool:
        self._wanted_at = time.monotonic()
        return bool(wait([self._future], after_seconds).done)

    @property
    def was_abandoned(self) -> bool:
        return self._future.cancelled()

    def result(self) -> Result:
        return self._future.result()


def _run(
    compute: Callable[[Progress], Result], job: weakref.ref[Job[Result]], future: Future[Result]
) -> None:
    def report(share: float, step: str) -> None:
        if not (alive := job()) or time.monotonic() - alive._wanted_at > _PATIENCE_SECONDS:
            raise _Unwanted
        alive.share, alive.step = share, step

    try:
        future.set_result(compute(report))
    except _Unwanted:
        future.cancel()
        future.set_running_or_notify_cancel()
    except Exception as error:
        future.set_exception(error)
