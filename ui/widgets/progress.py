"""One bar that floats over the page while slow work goes on, so that nothing beneath it moves."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.job_queue import Progress

from ..state.cache import Result
from ..state.desk import Desk
from ..state.jobs import Job
from ..state.queueing import stepping_aside

_SECONDS_BETWEEN_UPDATES = 0.2
_place: ContextVar[DeltaGenerator] = ContextVar("progress")


def make_room_for_progress() -> None:
    _place.set(st.container(key="progress").empty())


def worked_out(
    desk: Desk, step: str, inputs: Hashable, doing: str, compute: Callable[[Progress], Result]
) -> Result:
    """As `desk.remember`, for slow work. It runs on through other clicks, on another thread: so
    `compute` may use values that were read beforehand, but neither the desk nor Streamlit."""
    job = desk.remember(step, inputs, lambda: Job(compute))
    if not job.is_done(_SECONDS_BETWEEN_UPDATES):
        with stepping_aside():
            while not job.is_done(_SECONDS_BETWEEN_UPDATES):
                show_progress(job.share, f"{doing}. {job.step}")
        _place.get().empty()
    if job.was_abandoned:
        desk.cache.drop(step)
        return worked_out(desk, step, inputs, doing, compute)
    return job.result()


def show_progress(share: float, words: str) -> None:
    """A newer click ends this run here."""
    _place.get().progress(min(share, 1.0), words)


@contextmanager
def working(doing: str) -> Iterator[None]:
    """For work that cannot report its progress. It shows after half a second."""
    with _place.get(), st.spinner(doing, show_time=True):
        yield
