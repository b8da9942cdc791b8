"""A visitor is one browser tab. Its work is kept apart from Streamlit's session, which ends with
the connection, so that a reload finds it again by a key that only the tab knows."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

import streamlit as st

from core.corpus.samples import DEFAULT_SAMPLE, load_sample
from core.limits import Limits

from .desk import OWN, Desk
from .events import Event
from .internals import is_connected, session_id
from .view import Choice

PRESENTING = Choice("presenting", False)
_VISITOR = "visitor"
_RESULTS_KEPT_SECONDS = 20


@dataclass(eq=False)
class Visitor:
    desk: Desk
    other_desks: dict[str, Desk] = field(default_factory=dict)
    """By name: those of lesson steps, and of built-in documents that a page borrows."""
    events: deque[Event] = field(default_factory=deque)
    """Heard, and not yet applied."""
    followed_link: str | None = None
    next_page: str | None = None
    key: str = field(default_factory=secrets.token_urlsafe)
    session: str = field(default_factory=session_id)
    seen_at: float = field(default_factory=time.monotonic)
    """When the tab was last connected."""
    ran_at: float = 0
    running: threading.Lock = field(default_factory=threading.Lock)
    """Held for a whole run, so that no run sees another's changes, or repeats its work."""
    working: threading.Lock = field(default_factory=threading.Lock)
    """Held once the run has its turn. Until then its results may still be dropped."""

    @property
    def has_worked(self) -> bool:
        return bool(self.desk.history.undo or self.desk.history.redo)

    @property
    def desks(self) -> list[Desk]:
        return [self.desk, *self.other_desks.values()]

    @property
    def characters(self) -> int:
        """Of the text that the next run works on."""
        return max([self.desk.corpus.characters, *(event.size for event in self.events)])

    def begin_run(self) -> None:
        self.ran_at = time.monotonic()
        for desk in self.desks:
            desk.cache.begin_run()
            desk.corpus.text.within(desk.limits)

    def drop_unused_results(self) -> bool:
        return sum(desk.cache.drop_unused() for desk in self.desks) > 0

    def drop_results(self) -> bool:
        return sum(desk.drop_results() for desk in self.desks) > 0


_visitors: dict[str, Visitor] = {}


def welcome(limits: Limits) -> Visitor:
    """A new visitor for this connection."""
    return _seat(Visitor(Desk.holding(OWN, load_sample(DEFAULT_SAMPLE), limits)))


def resume(key: str) -> Visitor | None:
    """The visitor with this key, for this connection, if their work is still here."""
    if not (kept := _visitors.get(key)):
        return None
    if kept.session != session_id() and is_connected(kept.session):
        # A duplicated tab has the key too. From here on each has work of its own.
        others = {name: desk.copy() for name, desk in kept.other_desks.copy().items()}
        return _seat(Visitor(kept.desk.copy(), others, followed_link=kept.followed_link))
    kept.session = session_id()
    return _seat(kept)


def _seat(visitor: Visitor) -> Visitor:
    if before := seated_visitor():
        _visitors.pop(before.key, None)
    _visitors[visitor.key] = st.session_state[_VISITOR] = visitor
    return visitor


def seated_visitor() -> Visitor | None:
    visitor: Visitor | None = st.session_state.get(_VISITOR)
    return visitor


def current_visitor() -> Visitor:
    visitor: Visitor = st.session_state[_VISITOR]
    return visitor


def own_desk() -> Desk:
    return current_visitor().desk


def presenting() -> bool:
    return own_desk().view[PRESENTING]


def idle_visitors() -> Iterator[Visitor]:
    """Longest idle first. None can begin a run until the next is asked for."""
    for visitor in sorted(_visitors.copy().values(), key=lambda each: each.ran_at):
        if visitor.working.acquire(blocking=False):
            try:
                yield visitor
            finally:
                visitor.working.release()


def free_departed() -> bool:
    """Drops the results of those who have left, and later their work. Returns whether any went."""
    now, freed = time.monotonic(), False
    for visitor in idle_visitors():
        minutes = visitor.desk.limits.kept_minutes
        if is_connected(visitor.session):
            visitor.seen_at = now
        elif minutes is not None and now - visitor.seen_at > 60 * minutes:
            visitor.drop_results()
            freed |= _visitors.pop(visitor.key, None) is not None
        elif now - visitor.seen_at > _RESULTS_KEPT_SECONDS:
            freed |= visitor.drop_results()
    return freed
