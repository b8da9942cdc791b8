"""What formatting changes in an .xlsx cell: ids, percentages, struck-out words, symbols."""

import re
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal, localcontext

from ...limits import Limits
from .archive import Archive
from .symbols import in_font, raised
from .xml_tree import Element, parse_xml

_MASK = re.compile(r'(?:"[^"0]*"|\\[^0]|[-0 ()]){2,40}')
_PERCENTAGE = re.compile(r"[#,]*0\.?(0{0,15})(?:\\? )?%")
_BUILT_IN_CODES = {"9": "0%", "10": "0.00%"}
_CHANGES_TEXT = re.compile(rb"<(?:\w+:)?strike\b|superscript|[\"'](?:Symbol|Wingdings)")


@dataclass
class Styles:
    masks: dict[int, str] = field(default_factory=dict)
    """By style. Ids such as RAD-00123 are often the number 123 in the format "RAD"-00000."""
    percentages: dict[int, int] = field(default_factory=dict)
    """By style, the places after the point."""
    struck: set[int] = field(default_factory=set)
    """The styles that strike out a whole cell."""
    texts: dict[int, tuple[str, bool]] = field(default_factory=dict)
    """By shared string, where parts of it are formatted: what shows, and if any is struck out."""

    def __bool__(self) -> bool:
        return bool(self.masks or self.percentages or self.struck or self.texts)

    def shown(self, number: str, style: int) -> str | None:
        """None where the style does not change the number."""
        if style in self.percentages:
            # Excel rounds a half up, and does so in decimal digits.
            with localcontext(rounding=ROUND_HALF_UP):
                return f"{Decimal(f'{float(number):.15g}'):.{self.percentages[style]}%}"
        is_id = style in self.masks and number.isdecimal() and len(number) <= 15
        return _masked(number, self.masks[style]) if is_id else None


def read_styles(archive: Archive, strings: bytes, limits: Limits) -> Styles:
    styles = Styles()
    if _CHANGES_TEXT.search(strings):
        for index, string in enumerate(parse_xml(strings, limits).iterfind("{*}si")):
            if runs := string.findall("{*}r"):
                kept = [run for run in runs if not _is_struck(run.find("{*}rPr"))]
                styles.texts[index] = "".join(map(_run_text, kept)), kept != runs
    if "xl/styles.xml" not in archive.members:
        return styles
    sheet = parse_xml(archive.read("xl/styles.xml"), limits)
    codes = _BUILT_IN_CODES | {
        each.get("numFmtId", ""): each.get("formatCode", "")
        for each in sheet.iterfind(".//{*}numFmt")
    }
    fonts = {str(at) for at, font in enumerate(sheet.iterfind("{*}fonts/*")) if _is_struck(font)}
    for index, style in enumerate(sheet.iterfind("{*}cellXfs/{*}xf")):
        code = codes.get(style.get("numFmtId", ""), "")
        if _MASK.fullmatch(code) and "0" in code:
            styles.masks[index] = re.sub(r'["\\]', "", code)
        elif percentage := _PERCENTAGE.fullmatch(code):
            styles.percentages[index] = len(percentage[1])
        if style.get("fontId") in fonts:
            styles.struck.add(index)
    return styles


def _masked(digits: str, mask: str) -> str:
    """The first zero takes any digits that are left over."""
    first, *rest = mask.split("0")
    digits = digits.zfill(len(rest))
    spare = len(digits) - len(rest)
    return first + digits[:spare] + "".join(map(str.__add__, digits[spare:], rest))


def _is_struck(font: Element | None) -> bool:
    strike = None if font is None else font.find("{*}strike")
    return strike is not None and strike.get("val") not in ("0", "false")


def _run_text(run: Element) -> str:
    font = run.find("{*}rPr/{*}rFont")
    text = in_font(run.findtext("{*}t", ""), None if font is None else font.get("val"))
    return text if run.find("{*}rPr/{*}vertAlign[@val='superscript']") is None else raised(text)
