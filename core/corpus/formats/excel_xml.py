"""What calamine does not tell of an .xlsx sheet, or only once it has filled memory with it."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...errors import UserError
from ...limits import Limits
from ..tabular.tables import CELL_BYTES
from .archive import Archive
from .xml_tree import local, parse_xml

Padded = dict[int, list[tuple[int, int]]]
"""For a row, the columns whose format adds zeros in front, and up to how many digits."""

_FILLED_CELL = re.compile(rb"""c\s[^<>]*?\br=["']([A-Za-z]{1,7}\d{1,10})["'][^<>]*+(?<!/)>""")
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*+>\s*<(?:\w+:)?v>(\d{1,10})<""")
_STYLED_NUMBER = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})" s="(\d{1,9})"(?: t="n")?><v>\d+</v>')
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
    padded: Padded = field(default_factory=dict)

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
    del strings
    zeros = _zero_formats(archive, limits)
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
                archive.read(parts[part]) if part in parts else b"", lengths, zeros
            )
        facts[sheet.get("name", "")] = by_part[part]
    return facts


def _facts(xml: bytes, lengths: list[int], zeros: dict[int, int]) -> SheetFacts:
    facts = SheetFacts()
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
        for column, row, style in _STYLED_NUMBER.findall(piece) if zeros else ():
            if digits := zeros.get(int(style)):
                facts.padded.setdefault(int(row), []).append((_column_number(column), digits))
    return facts


def _pieces(xml: bytes) -> Iterator[bytes]:
    """Whole rows, a megabyte at a time, so that the matches never fill memory."""
    start = 0
    while start < len(xml):
        end = xml.find(b"row>", start + _PIECE) + 4
        yield xml[start : (start := end if end > start + 4 else len(xml))]


def _zero_formats(archive: Archive, limits: Limits) -> dict[int, int]:
    """Ids such as 00123 are often the number 123 in the format 00000."""
    if "xl/styles.xml" not in archive.members:
        return {}
    styles = parse_xml(archive.read("xl/styles.xml"), limits)
    zeros = {
        each.get("numFmtId"): len(code)
        for each in styles.iterfind(".//{*}numFmt")
        if re.fullmatch("0{2,30}", code := each.get("formatCode", ""))
    }
    return {
        index: zeros[style.get("numFmtId")]
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if style.get("numFmtId") in zeros
    }


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))
