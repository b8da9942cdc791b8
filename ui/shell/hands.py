"""Loads hands.js, which keeps presses, uploads and huge pastes from being lost in the browser."""

from core.errors import UserError
from core.limits import Limits

from ..state.events import queued_with_value
from ..state.internals import largest_message
from ..widgets.scripts import script_beside

_KEY = "hands"
_hands = script_beside(__file__)


def guard_hands(limits: Limits) -> None:
    most = min(limits.bytes, largest_message() - 2**20)

    def refuse(state: dict[str, int]) -> None:
        limits.check_size(state["too_large"])
        raise UserError(f"A paste can hold {most // 2**20} MB. Upload this text as a file.")

    _hands(key=_KEY, data={"mostBytes": most}, on_too_large_change=queued_with_value(_KEY, refuse))
