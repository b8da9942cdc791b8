"""What calamine does not tell of an .xlsx sheet, or only once it has filled memory with it."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...errors import UserError
from ...limits import Limits
from ..tabular.tables import CELL_BYTES
from .archive import Archive
from .excel_styles import Styles, read_styles
from .xml_tree import local, parse_xml

Formatted = dict[int, list[tuple[int, str]]]
"""For a row, the columns whose formatting changes what they show, and what that is."""

_FILLED_CELL = re.compile(rb"""c\s[^<>]*?\br=["']([A-Za-z]{1,7}\d{1,10})["'][^<>]*+(?<!/)>""")
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*+>\s*<(?:\w+:)?v>(\d{1,10})<""")
_STYLED_CELL = re.compile(
    rb'<c r="([A-Z]{1,3})(\d{1,7})"(?: s="(\d{1,9})")?(?: t="(\w+)")?>'
    rb"(?:<v>(-?\d{1,20}(?:\.\d{1,25})?(?:[eE]-?\d\d?)?)</v>)?"
)
_UNSAVED = re.compile(rb'<c r="[A-Z]{1,3}(\d{1,7})"[^<>]*+><f>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>')
_HIDDEN = re.compile(rb"""<(?:\w+:)?(row|col)\s([^<>]*\bhidden=["'](?:1|true)[^<>]*)""")
_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_PIECE = 2**20
_MOST_EMPTY_CELLS = 2_000_000
"""Calamine holds the whole rectangle up to the last cell, at 32 bytes for each."""


@dataclass
class SheetFacts:
    text: int = 0
    """Bytes. A text is stored once, however many cells show it."""
    cells: int = 0
    last_row: int = 0
    last_column: bytes = b"A"
    hidden_rows: list[int] = field(default_factory=list)
    hides_columns: bool = False
    formatted: Formatted = field(default_factory=dict)
    partly_struck: list[int] = field(default_factory=list)
    wholly_struck: list[int] = field(default_factory=list)
    unsaved: list[int] = field(default_factory=list)
    """The rows with a formula that has never been worked out."""
    has_drawings: bool = False

    def check(self, limits: Limits) -> None:
        limits.check_size(self.text)
        area = _column_number(self.last_column) * self.last_row
        if area > min(limits.bytes // CELL_BYTES, _MOST_EMPTY_CELLS + 5 * self.cells):
            raise UserError(
                f"The sheet reaches column {self.last_column.decode()} and row {self.last_row:,}, "
                f"which in memory is past the limit of {limits.megabytes:,} MB. "
                "Delete stray cells, or save it as CSV."
            )


def survey(archive: Archive, limits: Limits) -> dict[str, SheetFacts]:
    """By sheet name."""
    parts = {name.lower(): name for name in archive.members}
    strings = (
        archive.read(parts["xl/sharedstrings.xml"]) if "xl/sharedstrings.xml" in parts else b""
    )
    starts = [found.start() for found in re.finditer(rb"<(?:\w+:)?si\b", strings)]
    lengths = [end - start for start, end in zip(starts, [*starts[1:], len(strings)], strict=False)]
    styles = read_styles(archive, strings, limits)
    del strings
    targets = {
        link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target", "")))[
            1:
        ].lower()
        for link in parse_xml(archive.read("xl/_rels/workbook.xml.rels"), limits)
    }
    by_part: dict[str, SheetFacts] = {}
    facts = {}
    for sheet in parse_xml(archive.read("xl/workbook.xml"), limits).iter("{*}sheet"):
        part = targets.get({local(key): str(value) for key, value in sheet.items()}.get("id"), "")
        if part not in by_part:
            by_part[part] = _facts(
                archive.read(parts[part]) if part in parts else b"", lengths, styles
            )
        facts[sheet.get("name", "")] = by_part[part]
    return facts


def _facts(xml: bytes, lengths: list[int], styles: Styles) -> SheetFacts:
    facts = SheetFacts(has_drawings=b"<drawing " in xml or b"<legacyDrawing " in xml)
    for piece in _pieces(xml):
        if places := b" ".join(_FILLED_CELL.findall(piece)):
            rows = places.translate(None, _LETTERS).split()
            columns = set(places.translate(None, b"0123456789").split())
            facts.cells += len(rows)
            facts.last_row = max(facts.last_row, *map(int, set(rows)))
            facts.last_column = max(facts.last_column, *columns, key=_column_number)
        uses = map(int, _SHARED_TEXT.findall(piece))
        facts.text += sum(lengths[index] for index in uses if index < len(lengths))
        if b"inlineStr" in piece or b'"str"' in piece:
            facts.text += sum(map(len, re.findall(rb">([^<]{12,})<", piece)))
        for kind, attributes in _HIDDEN.findall(piece) if b"hidden=" in piece else ():
            facts.hides_columns |= kind == b"col"
            facts.hidden_rows += map(int, re.findall(rb"""\br=["'](\d{1,10})""", attributes))
        if b"<f>" in piece:
            # A formula whose value is an empty text has been worked out.
            unsaved = _UNSAVED.finditer(piece)
            facts.unsaved += (int(cell[1]) for cell in unsaved if b'"str"' not in cell[0])
        if styles:
            _note_formatting(piece, styles, facts)
    return facts


def _note_formatting(piece: bytes, styles: Styles, facts: SheetFacts) -> None:
    for column, row, style, kind, value in _STYLED_CELL.findall(piece):
        shown = None
        if kind == b"s" and value.isdigit() and int(value) in styles.texts:
            shown, is_struck = styles.texts[int(value)]
            facts.partly_struck += [int(row)] * is_struck
        elif int(style or 0) in styles.struck:
            facts.wholly_struck.append(int(row))
        if kind in (b"", b"n") and value:
            shown = styles.shown(value.decode(), int(style or 0))
        if shown is not None:
            facts.formatted.setdefault(int(row), []).append((_column_number(column), shown))


def _pieces(xml: bytes) -> Iterator[bytes]:
    """Whole rows, a megabyte at a time, so that the matches never fill memory."""
    start = 0
    while start < len(xml):
        end = xml.find(b"row>", start + _PIECE) + 4
        yield xml[start : (start := end if end > start + 4 else len(xml))]


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))
