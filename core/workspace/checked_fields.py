"""Turns stored plain data back into this package's dataclasses, checking every field."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import numpy as np

from ..errors import UserError

Stored = TypeVar("Stored")

# The checker keeps a record of every fault, which takes a hundred times the room of the value.
_MOST_VALUES = 150_000
_RUN = 2**20


def count_values(data: bytes) -> tuple[int, int]:
    """About how many values JSON holds, and how many lists, objects and keys, building none."""
    codes = np.frombuffer(data.replace(b"\\\\", b"").replace(b'\\"', b""), np.uint8)
    values, containers, in_string = 0, 0, False
    for start in range(0, len(codes), _RUN):
        run = codes[start : start + _RUN]
        quoted = np.logical_xor.accumulate(run == ord('"')) ^ in_string
        marks, in_string = np.bincount(run[~quoted], minlength=256), bool(quoted[-1])
        values += int(marks[ord(",")])
        containers += int(marks[ord("[")] + marks[ord("{")] + marks[ord(":")])
    return values, containers


def parse(kind: type[Stored], data: object, refusal: Callable[[str], UserError]) -> Stored:
    """`refusal` words the fault. It learns which field is wrong, and never the value."""
    from pydantic import ValidationError

    text = json.dumps(data, default=str)
    if count_values(text.encode())[0] > _MOST_VALUES:
        raise refusal("its settings are far too long")
    try:
        # Strict JSON mode reads lists as tuples and names as enums, and retypes nothing else.
        parsed: Stored = _adapter(kind).validate_json(text, strict=True, extra="forbid")  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        field = ".".join(map(str, fault["loc"]))[:80] or "the content"
        raise refusal(f"{field} is not valid ({fault['msg']})") from None
    return parsed


@cache
def _adapter(kind: type) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
