"""On a shared host, runs over much text take turns: together they would end no sooner, and need
the sum of their memory. Small documents never wait, and usual ones never wait for huge ones."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

_SMALL, _HUGE = 200_000, 3_000_000
"""In characters."""
_SECONDS_BETWEEN_WORDS = 0.4


@dataclass
class _Queue:
    """First come, first served, which a semaphore is not."""

    places: int
    tickets: list[object] = field(default_factory=list)
    moved: threading.Condition = field(default_factory=threading.Condition)

    def join(self, ticket: object, waiting: Callable[[int], None]) -> None:
        """`waiting` gets the number of those ahead, and may raise."""
        with self.moved:
            self.tickets.append(ticket)
        while True:
            with self.moved:
                if self.moved.wait_for(lambda: ticket in self._served, _SECONDS_BETWEEN_WORDS):
                    return
                ahead = self.tickets.index(ticket)
            waiting(ahead)

    def leave(self, ticket: object) -> None:
        with self.moved:
            if ticket in self.tickets:
                self.tickets.remove(ticket)
            self.moved.notify_all()

    @property
    def _served(self) -> list[object]:
        return self.tickets[: self.places]


_usual, _huge = _Queue(2), _Queue(1)
_turn: ContextVar[tuple[object, Callable[[int], None]] | None] = ContextVar("turn", default=None)


@contextmanager
def turn_for(
    characters: int, waiting: Callable[[int], None] = lambda ahead: None
) -> Iterator[None]:
    queue, ticket = _huge if characters > _HUGE else _usual, object()
    try:
        if characters > _SMALL:
            queue.join(ticket, waiting)
            _turn.set((ticket, waiting) if queue is _usual else None)
        yield
    finally:
        _turn.set(None)
        queue.leave(ticket)


@contextmanager
def stepping_aside() -> Iterator[None]:
    """While a run only waits for a job, which takes turns of its own. Huge text keeps its turn."""
    if turn := _turn.get():
        _usual.leave(turn[0])
    yield
    if turn:
        _usual.join(*turn)
