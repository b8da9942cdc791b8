"""Looks up an option by the name that a user typed."""

import re
from collections.abc import Mapping
from dataclasses import fields
from enum import StrEnum
from typing import Any, TypeVar

from .errors import UserError

Option = TypeVar("Option")
Member = TypeVar("Member", bound=StrEnum)


def choose(kind: str, name: str, options: Mapping[str, Option]) -> Option:
    if name not in options:
        raise UserError(f"There is no {kind} {name!r}. Choose from: {', '.join(options)}.")
    return options[name]


def member(kind: type[Member], name: str) -> Member:
    noun = re.sub(r"(?<=.)(?=[A-Z])", " ", kind.__name__).lower()
    return choose(noun, name, {each.value: each for each in kind})


def accept_names(options: Any) -> None:
    """For a frozen dataclass's __post_init__: take an enum by its name, and a list for a tuple."""
    for field in fields(options):
        value = getattr(options, field.name)
        if isinstance(field.default, StrEnum):
            object.__setattr__(options, field.name, member(type(field.default), value))
        elif isinstance(field.default, tuple):
            items = value.items() if isinstance(value, Mapping) else value
            object.__setattr__(
                options, field.name, (value,) if isinstance(value, str) else tuple(items)
            )
