"""Turns stored plain data back into this package's dataclasses, checking every field."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from ..errors import UserError

Stored = TypeVar("Stored")


def parse(kind: type[Stored], data: object, refusal: Callable[[str], UserError]) -> Stored:
    """`refusal` words the fault. It learns which field is wrong, and never the value."""
    from pydantic import ValidationError

    try:
        # Strict JSON mode reads lists as tuples and names as enums, and retypes nothing else.
        text = json.dumps(data, default=str)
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
