r"""Markup and escaped line breaks in cells, read as what they stand for.

A column must plainly hold a kind before any of its cells is changed, so `<5 mm`, `C:\notes` and
`positive\negative` stay as they are.
"""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass

from ..errors import UserError
from ..messages import counted, listed
from .formats.hospital.hl7_segments import unescape_hl7

_NAMES = (
    "a|b|big|blockquote|body|br|center|code|col|colgroup|dd|del|div|dl|dt|em|font|h[1-6]|head|hr"
    "|html|i|img|ins|label|li|link|meta|ol|p|pre|s|script|section|small|span|strike|strong"
    "|style|sub|sup|table|tbody|td|tfoot|th|thead|title|tr|u|ul|(?:[ovw]|st\\d):[a-z]+"
)
_ATTRIBUTE = r"""\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)"""
_TAG = rf"/?(?:{_NAMES})(?:(?:{_ATTRIBUTE})+(?:\s+[\w-]+)*|\s+hidden)?\s*/?>|!--|!doctype|\?xml"
_HTML_BREAK = rf"(?i)<(?:/?br|p|li|div|hr|tr|pre|h[1-6])(?:{_ATTRIBUTE})*\s*/?>"
_HTML_STYLE = r"(?i)</(?:b|i|u|em|strong|span|font|su[bp]|p|div|html)>"
_MOST_TAGS = 500_000
_ENTITY = r"&(?:[a-zA-Z][a-zA-Z\d]{1,9}|#\d{1,7}|#[xX][\da-fA-F]{1,6});"
_PATH = r"\b[A-Za-z]:\\\S*|(?<!\S)\\\\\w+\\\S*"
_CODE_POINT = r"u((?![dD][89a-fA-F]|0000)[\da-fA-F]{4})"
_RTF_BREAK = r"\\(?:par|line)\b"
_ESCAPED = {"n": "\n", "r": "\n", "t": "\t"}
_TILDE_EVIDENCE = r"[A-Za-z]{3}[.:]~+[A-Z]|~[A-Z]{4,}:"
# From just past a comma. A pattern that starts with a plain character is much the fastest.
_OF_HEADING = r"(?:(?<=[A-Za-z]{3}:,)|(?<=[A-Za-z]{3}: ,)) ?\w"
_OF_SENTENCE = r"(?<=[A-Za-z]{4}\.,)[A-Z][A-Za-z ]"
_AFTER_STOP = r"(?:(?<=[:?])|(?<=\.)(?<!\.\w\.)(?<!\betc\.)(?<!\bal\.)) ?,[ ,]*+"
_BEFORE_CAPITAL = r"(?<=[^\W\d_]{2}|\w\)),++(?=[A-Z][A-Za-z ]|\d{1,2}\.\s)"


@dataclass(frozen=True)
class Markup:
    name: str
    hint: str
    """Every cell that needs reading holds this character, which is quick to look for."""
    evidence: str
    """One cell must match this."""
    read: Callable[[str], str]
    breaks_lines: bool = True


def without_markup(cells: list[str], *, is_prose: bool = False) -> tuple[list[str], list[str]]:
    """The cells as they would be shown, and what was found, such as "HTML in 3 texts".

    Prose may be about markup, so it is left alone unless its line breaks are at stake.
    """
    found: list[str] = []
    for kind in _KINDS:
        hint, evidence = kind.hint, re.compile(kind.evidence)
        if is_prose and not (kind.breaks_lines or found):
            continue
        if any(evidence.search(cell) for cell in cells if hint in cell):
            shown = [kind.read(cell) if hint in cell else cell for cell in cells]
            if changed := sum(map(str.__ne__, shown, cells)):
                found.append(f"{kind.name} in {counted(changed, 'text')}")
            cells = shown
    return cells, found


def markup_notice(found: list[str]) -> list[str]:
    return [f"Read markup as what it stands for: {listed(found)}."] if found else []


def _rtf(cell: str) -> str:
    from .formats.rich_text import rtf_page

    return rtf_page(cell).text() if cell.lstrip().startswith("{\\rtf") else cell


def _html(cell: str) -> str:
    from .formats.web_page import html_page

    # A raw line break stays one: losing it could run a negation into the next finding.
    source = re.sub(rf"(?i)<(?!{_TAG})", "&lt;", re.sub("(?i)</br>", "<br>", cell))
    if source.count("<") > _MOST_TAGS:
        raise UserError(
            f"One text holds more than {_MOST_TAGS:,} HTML tags. Save it as plain text."
        )
    return html_page(source, keep_lines=True).text() if "<" in source else cell


def _entities(cell: str) -> str:
    return re.sub(_ENTITY, lambda found: html.unescape(found[0]).replace("\xa0", " "), cell)


def _backslashes(cell: str) -> str:
    def meaning(found: re.Match[str]) -> str:
        return chr(int(found[2], 16)) if found[2] else _ESCAPED.get(found[1], found[0])

    return re.sub(rf"{_PATH}|\\{{1,2}}(?:(?:r\\{{1,2}})?([nrt])|{_CODE_POINT})", meaning, cell)


def _rtf_breaks(cell: str) -> str:
    return re.sub(rf"({_PATH})|{_RTF_BREAK} ?", lambda found: found[1] or "\n", cell)


def _hl7(cell: str) -> str:
    """An interface that passes a message on may escape its escapes."""
    return unescape_hl7(cell.replace("\\E\\.br\\E\\", "\\.br\\"))


def _excel(cell: str) -> str:
    cell = re.sub(r"(?i)_x000D_(?:_x000A_|\r?\n)?|_x000[ABC]_", "\n", cell)
    return cell.replace("_x0009_", "\t")


def _tildes(cell: str) -> str:
    """HL7 repeats a field for each line. Before a size, a tilde means "about"."""
    return re.sub(r"~(?! ?\.?\d)|(?<=[.:~])~(?=\d+[.)] )", "\n", cell)


def _commas(cell: str) -> str:
    """Only where the cell itself shows it: a wrong break would end "No mass,Effusion" too soon."""
    if re.search(f",{_OF_HEADING}", cell):
        return re.sub(f"{_AFTER_STOP}|{_BEFORE_CAPITAL}", "\n", cell)
    return re.sub(_AFTER_STOP, "\n", cell) if re.search(f",{_OF_SENTENCE}", cell) else cell


_KINDS = (
    Markup("RTF", "{", r"^\s*\{\\rtf\d", _rtf),
    Markup("HL7 escapes", "\\", r"\\(?:\.br|\.sp ?\d*|X0[DA](?:0A)?)\\| \\[TFSRE]\\ ", _hl7),
    Markup("RTF's line breaks", "\\", rf"^(?:{_PATH}|(?!{_RTF_BREAK})[\s\S])*+\S", _rtf_breaks),
    # No word goes on from "n" with a consonant, a capital or a digit.
    Markup(
        "written-out line breaks",
        "\\",
        rf"^(?:{_PATH}|(?!\\n[^aeiouy]|[.,:;]\\[nr]|\\r[A-Z\d\\]|\\{_CODE_POINT})[\s\S])*+\S",
        _backslashes,
    ),
    # Word and Access leave this character for a line break.
    Markup("vertical tabs", "\v", "\v", lambda cell: cell.replace("\v", "\n")),
    Markup("paragraph marks", "¶", r"(?<!Ã)¶(?! ?\d)", lambda cell: cell.replace("¶", "\n")),
    Markup("tildes as line breaks", "~", _TILDE_EVIDENCE, _tildes),
    Markup("Excel's escapes", "_", r"(?i)_x000[9A-D]_", _excel),
    Markup("escaped HTML", "&", r"(?i)&lt;(?:br ?/?|/(?:p|div|b|span))&gt;", _entities),
    Markup("HTML", "<", _HTML_BREAK, _html),
    Markup("HTML", "<", _HTML_STYLE, _html, breaks_lines=False),
    Markup(
        "HTML entities",
        "&",
        r"&(?:lt|gt|amp|nbsp|quot|apos|deg|times|[lg]e|\w(?:acute|uml|grave)|#x?\d\w*);",
        _entities,
        breaks_lines=False,
    ),
    Markup(
        "commas as line breaks",
        ",",
        f",(?:{_OF_HEADING}|{_OF_SENTENCE})",
        _commas,
    ),
)
