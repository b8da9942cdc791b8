"""The one Undo, for anything that replaced or edited the documents."""

from collections.abc import Callable

from ..state.controls import button
from ..state.desk import Desk
from ..state.history import Edit


def undo_buttons(desk: Desk) -> None:
    if desk.history.redo:
        _button("Redo", desk.history.redo, desk.redo)
    _button("Undo", desk.history.undo, desk.undo)


def _button(verb: str, steps: list[Edit], action: Callable[[], None]) -> None:
    button(
        verb,
        action,
        verb.lower(),
        icon=f":material/{verb.lower()}:",
        help=f"{verb} the {steps[-1].action}" if steps else "Nothing to undo",
        disabled=not steps,
    )
