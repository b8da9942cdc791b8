"""Reading a number as learners type it: 0.4, 0,4, 2/5 or 40%."""

import re

from ..errors import UserError

_NUMBER = r"\s*([-+]?(?:\d{1,12}\.?\d{0,20}|\.\d{1,20}))\s*"
_GUESS = re.compile(rf"{_NUMBER}(?:/{_NUMBER})?(%?)\s*")
_THOUSANDS = re.compile(r"\s*[1-9]\d{0,2}(?:,\d{3})+\s*")


def read_guess(typed: str) -> float:
    plain = typed.replace(",", "" if _THOUSANDS.fullmatch(typed) else ".").replace("−", "-")
    if not (match := _GUESS.fullmatch(plain)) or not (divisor := float(match[2] or 1)):
        raise UserError("Type a number, such as 3, 0.25 or 1/4.")
    return float(match[1]) / divisor / (100 if match[3] else 1)
