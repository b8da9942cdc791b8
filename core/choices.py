"""Looks up an option by the name that a user typed."""

from collections.abc import Mapping
from typing import TypeVar

from .errors import UserError

Option = TypeVar("Option")


def choose(kind: str, name: str, options: Mapping[str, Option]) -> Option:
    if name not in options:
        raise UserError(f"There is no {kind} {name!r}. Choose from: {', '.join(options)}.")
    return options[name]
