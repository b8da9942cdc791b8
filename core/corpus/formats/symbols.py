"""Characters that only their font or their height tells: ≥ in the Symbol font, or the 3 of 10³."""

import re
from functools import cache

TICKED, UNTICKED = "☒", "☐"
_SYMBOL_FONTS = ("Symbol", "Wingdings", "Wingdings 2", "Wingdings 3", "Webdings")
_PRIVATE = 0xF000  # Windows moves a symbol font's characters up by this much
_BOXES = dict.fromkeys("🗹🗷⌧☑🗵⮽", TICKED) | dict.fromkeys("🞎🞏🞐❑❒□◻", UNTICKED)
_FIELD = re.compile(r'\s*SYMBOL\s+(\d{2,3})\b.*?\\f\s*"([^"]{1,40})"')
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")


def is_symbol_font(font: str | None) -> bool:
    return font in _SYMBOL_FONTS


def in_font(text: str, font: str | None) -> str:
    if is_symbol_font(font):
        return text.translate(_characters(font))
    # Word draws such a character from Symbol when the font that is named lacks it.
    if not text.isascii() and max(text) >= chr(_PRIVATE):
        return "".join(in_font(c, "Symbol") if ord(c) >> 8 == _PRIVATE >> 8 else c for c in text)
    return text


def field_symbol(instruction: str) -> str:
    """What a SYMBOL field draws. Word saves no result for it."""
    found = _FIELD.match(instruction[:100])
    return in_font(chr(int(found[1])), found[2]) if found else ""


def raised(text: str) -> str:
    return text.translate(_RAISED)


def box(is_ticked: bool) -> str:
    return TICKED if is_ticked else UNTICKED


@cache
def _characters(font: str) -> dict[int, str]:
    from mammoth.docx.dingbats import dingbats

    return {
        code + shift: _BOXES.get(chr(point), chr(point))
        for (name, code), point in dingbats.items()
        if name == font
        for shift in (0, _PRIVATE)
    }
