"""What calamine does not tell of an .xlsx file: its size in memory, and zeros a format adds."""

import re
from xml.etree import ElementTree
from zipfile import ZipFile

from ...errors import UserError
from ...limits import Limits
from ..tables import CELL_BYTES

Padded = dict[tuple[int, int, str], str]
"""From the row, column and value of a cell to what it shows."""

_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>"""
)
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,10})<""")
_STYLED_NUMBER = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})" s="(\d{1,9})"(?: t="n")?><v>(\d+)</v>')


def check_sheets(archive: ZipFile, limits: Limits) -> int:
    """The size of the cells' text. A small workbook that would be huge in memory is refused."""
    lengths: list[int] = []
    uses: list[bytes] = []
    for member in archive.infolist():
        xml = archive.read(member)
        if member.filename.lower().endswith("sharedstrings.xml"):
            lengths = [len(item) for item in re.split(rb"<(?:\w+:)?si\b", xml)[1:]]
        elif cells := _FILLED_CELL.findall(xml):
            column = max({letters for letters, _ in cells}, key=_column_number)
            row = max(int(digits) for _, digits in cells)
            if CELL_BYTES * _column_number(column) * row > limits.bytes:
                raise UserError(
                    f"A sheet reaches column {column.decode()} and row {row:,}, which is past the "
                    f"limit of {limits.megabytes:,} MB. Delete stray cells, or save it as CSV."
                )
            uses += _SHARED_TEXT.findall(xml)
    # A text is stored once, however many cells show it.
    size = sum(lengths[index] for index in map(int, uses) if index < len(lengths))
    limits.check_size(size)
    return size


def padded_numbers(archive: ZipFile) -> Padded:
    """Ids such as 00123 are often the number 123 in the format 00000."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    zeros = {
        each.get("numFmtId"): len(code)
        for each in styles.iterfind(".//{*}numFmt")
        if re.fullmatch("0{2,30}", code := each.get("formatCode", ""))
    }
    widths = {
        index: zeros[style.get("numFmtId")]
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if style.get("numFmtId") in zeros
    }
    return {
        (int(row), _column_number(column), value.decode()): value.decode().zfill(widths[int(style)])
        for name in archive.namelist()
        if widths and name.startswith("xl/worksheets/")
        for column, row, style, value in _STYLED_NUMBER.findall(archive.read(name))
        if int(style) in widths
    }


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))
