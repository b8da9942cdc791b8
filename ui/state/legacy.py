"""TO BE DELETED once no view uses it: untyped choices and unqueued callbacks."""

from collections.abc import Container
from typing import Any

from .controls import mirror
from .desk import Desk


def choice(
    desk: Desk, name: str, default: object, among: Container[Any] | None = None
) -> dict[str, Any]:
    value = desk.choices.get(name, default)
    if among is not None and value not in among:
        value = default
    return mirror(desk.key(name), value, lambda new: desk.choices.update({name: new}))
