"""Ties widgets to a desk. The desk holds the value and the widget mirrors it, so buttons, links and
workspaces can change any setting, and nothing is lost on a change of page.

    st.toggle("Mark negation", **setting(desk, "recipe.negation"))
    order = st.selectbox("Order", list(Order), **choice(desk, ORDER))
"""

from collections.abc import Callable, Collection, Container
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

import streamlit as st

from core.errors import UserError

from ..widgets import safe
from .desk import Desk
from .events import Event, inbox, queued
from .view import Choice, Value

LONGEST_IN_BOX = 50_000
"""The browser sends a box back with every click, and is slow to lay out a long one."""
LINKED = Choice[dict[str, str]]("linked", {})
"""The open page's choices that a link carries."""
_MOST_UNCONFIRMED = 8


def mirror(
    key: str,
    value: object,
    store: Callable[[Any], object],
    among: Container[Any] | None = None,
    *,
    typed: bool = False,
) -> dict[str, Any]:
    """Widget arguments that show `value` and pass the user's change to `store`.

    Give `among` where the options can change: a late click on one that has gone is then dropped.
    """
    box = inbox()
    box.mirrored.add(key)
    unconfirmed = box.unconfirmed.get(key, [])
    if key not in st.session_state:
        st.session_state[key] = value
    elif (held := st.session_state[key]) != value or unconfirmed[-1:] not in ([], [value]):
        st.session_state[key] = value
        box.unconfirmed[key] = [*unconfirmed, _in_brief(held), value][-_MOST_UNCONFIRMED:]
    else:
        box.unconfirmed.pop(key, None)

    def hear() -> None:
        new = st.session_state[key]
        if among is None or new is None or new in among:
            seen = _in_brief(new) in box.unconfirmed.get(key, ())
            box.heard.append(Event(lambda: store(new), key, seen, typed, len(new) if typed else 0))

    return {"key": key, "on_change": hear, "persist_state": "session"}


def setting(
    desk: Desk,
    path: str,
    show: Callable[[Any], object] = lambda value: value,
    read: Callable[[Any], object] = lambda value: value,
) -> dict[str, Any]:
    """For a field of the settings. `show` and `read` convert to and from the widget's value."""
    value = show(attrgetter(path)(desk.settings))
    return mirror(desk.key(path), value, lambda new: desk.change(path, read(new)))


def choice(
    desk: Desk,
    chosen: Choice[Value],
    among: Collection[Value] | None = None,
    *,
    usual: Value | None = None,
) -> dict[str, Any]:
    """For view state. Until the visitor chooses, or once their choice is no longer `among` the
    options, it shows `usual`, or else the choice's default."""
    if chosen.linked and among:
        _take_from_link(desk, chosen, among)
    value = desk.view[chosen]
    if chosen not in desk.view or (among is not None and value not in among):
        value = chosen.default if usual is None else usual
    if chosen.linked:
        desk.view[LINKED] = desk.view[LINKED] | {chosen.name: str(value)}
    return mirror(
        desk.key(chosen.name), value, lambda new: desk.view.__setitem__(chosen, new), among
    )


def button(label: str, action: Callable[[], object], key: str, **options: Any) -> None:
    """`if st.button()` loses a click whose run is cut short by the next one, and this does not."""
    st.button(label, key=key, on_click=queued(action), **options)


@dataclass(frozen=True)
class _Draft:
    replaces: str
    text: str
    refusal: str


def text_entry(
    widget: Callable[..., object],
    label: str,
    desk: Desk,
    name: str,
    value: str,
    store: Callable[[str], object],
    **options: Any,
) -> None:
    """A text box whose `store` may refuse. The text then stays, with the reason beneath it."""
    refused = Choice[_Draft | None](f"{name}-draft", None)

    def enter(text: str) -> None:
        desk.view.reset(refused)
        try:
            store(text)
        except UserError as error:
            kept = text if len(text) <= LONGEST_IN_BOX else value
            desk.view[refused] = _Draft(value, kept, str(error))

    if (draft := desk.view[refused]) and draft.replaces != value:
        desk.view[refused] = draft = None
    shown = draft.text if draft else value
    widget(label, **options, **mirror(desk.key(name), shown, enter, typed=True))
    place = st.empty()
    if draft:
        place.error(safe.literal(draft.refusal))


def _in_brief(value: object) -> object:
    """Enough to know it again, without keeping a long paste alive."""
    return hash(value) if isinstance(value, str) and len(value) > LONGEST_IN_BOX else value


def _take_from_link(desk: Desk, chosen: Choice[Value], among: Collection[Value]) -> None:
    if chosen.name in st.query_params:
        wanted = st.query_params.pop(chosen.name)
        for option in among:
            if str(option) == wanted:
                desk.view[chosen] = option
