"""What the user did, told apart from what the browser merely repeats, and applied in order.

The browser sends every widget's value with each action. If the server has meanwhile given a widget
another value, the old one comes back looking like a change. Such a value is *doubtful*. A message
always has a cause, so a doubtful value is the user's only when nothing else can be the cause:

    paste        the server changes the list of terms from "effusion" to "nodule"
    click Count  the message holds Count (sure) and "effusion" (doubtful, so dropped)
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from core.errors import UserError

from .internals import Message

_INBOX = "inbox"


@dataclass(frozen=True)
class Event:
    action: Callable[[], object]
    key: str = ""
    """Of the widget, if the server can set its value."""
    seen_before: bool = False
    """The value is one that the server has replaced, or has sent itself."""
    typed: bool = False
    size: int = 0
    """Of the text or the files that it brings."""


@dataclass
class Inbox:
    """One for each connection. Callbacks only add to it, since they run beside an older run."""

    heard: list[Event] = field(default_factory=list)
    mirrored: set[str] = field(default_factory=set)
    unconfirmed: dict[str, list[Any]] = field(default_factory=dict)
    """For a widget that the server has set, the values that the browser may still hold."""
    page: str | None = None

    def sort(self, message: Message, page: str) -> list[Event]:
        """The user's events among those of one message, in order."""
        events, self.heard = self.heard, []
        fresh = [event for event in events if event.key not in message.repeated]
        real = [event for event in fresh if not event.seen_before]
        if not (real or page != self.page or message.changed - self.mirrored):
            real = fresh or events[: len(events) == 1]
        self.page = page
        # A tap sends a box's text and the next control together, and the typing came first.
        return sorted(real, key=lambda event: not event.typed)


def apply(events: deque[Event]) -> list[str]:
    """Carries the events out, and returns the reason for each that is refused."""
    refusals = []
    while events:
        try:
            events.popleft().action()
        except UserError as error:
            refusals.append(str(error))
    return refusals


def inbox() -> Inbox:
    found: Inbox = st.session_state.setdefault(_INBOX, Inbox())
    return found


def queued(action: Callable[[], object]) -> Callable[[], None]:
    """Every widget's callback. `action` runs before the page, after the events before it, so it
    reads the desk afresh, and never calls Streamlit."""
    return lambda: inbox().heard.append(Event(action))


def queued_with_value(key: str, action: Callable[[Any], object]) -> Callable[[], None]:
    """The same, for an action that needs the widget's value at the time of the event."""

    def hear() -> None:
        value = st.session_state[key]
        inbox().heard.append(Event(lambda: action(value)))

    return hear
