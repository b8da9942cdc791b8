"""Ties widgets to a desk. The desk holds the value and the widget mirrors it, so buttons, links and
workspaces can change any setting, and nothing is lost on a change of page.

    st.toggle("Mark negation", **setting(desk, "recipe.negation"))
    order = st.selectbox("Order", list(Order), **choice(desk, "order", Order.FREQUENCY))
"""

from collections.abc import Callable, Container
from operator import attrgetter
from typing import Any

import streamlit as st

from core.errors import UserError

from ..widgets import safe
from .desk import Desk

_REFUSAL = "refusal"


def mirror(key: str, value: object, store: Callable[[Any], None]) -> dict[str, Any]:
    """Widget arguments that show `value` and pass the user's change to `store`."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    on_change = guarded(lambda: store(st.session_state[key]))
    return {"key": key, "on_change": on_change, "persist_state": "session"}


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
    desk: Desk, name: str, default: object, among: Container[Any] | None = None
) -> dict[str, Any]:
    """For a choice of view. It falls back to `default` when it is no longer `among` the options."""
    value = desk.choices.get(name, default)
    if among is not None and value not in among:
        value = default
    return mirror(desk.key(name), value, lambda new: desk.choices.update({name: new}))


def guarded(callback: Callable[[], object]) -> Callable[[], None]:
    """A callback runs before the shell, so its refusal is kept for the shell to show."""

    @safe.unquoted_failures()
    def run() -> None:
        try:
            callback()
        except UserError as error:
            st.session_state[_REFUSAL] = str(error)

    return run


def show_refusal() -> None:
    if message := st.session_state.pop(_REFUSAL, None):
        st.error(safe.literal(message))
