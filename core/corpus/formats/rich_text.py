"""RTF, in a file or in a cell.

striprtf's tables say what each control word is. Its own walk would show hidden and deleted text,
turn ≥ in the Symbol font into ³, lose text boxes and drop-downs, and add the address of each link.
"""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from striprtf.striprtf import charset_map, destinations, specialchars

from ...errors import UserError
from ..contents import Prose, Request, Source, Table
from .decoding import open_text
from .page import COMMENTS, HIDDEN, MARGINS, PICTURES, STRUCK, Page
from .symbols import box, field_symbol, in_font, is_symbol_font, raised

_TOKEN = re.compile(
    r"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[\da-fA-F]{2}[\r\n]*)+)|\\(.)|([{}])|([^\\{}\r\n]+)",
    re.DOTALL,
)
_CHARACTERS = specialchars | {"\r": "\n", "_": "-", "page": "\n", "column": "\n", "nestcell": "\n"}
_SHOWN = {"shptxt", "pntext", "listtext", "ud", "result"}
_LEFT_OUT = {"pict": PICTURES, "objdata": PICTURES, "annotation": COMMENTS, "footnote": "footnotes"}
_LEFT_OUT |= {f"{part}{side}": MARGINS for part in ("header", "footer") for side in ("", *"lrf")}
_OF_TABLES = {"trowd", "clvmrg", "cellx", "intbl", "cell", "row"}


def read(source: Source, request: Request) -> Table | Prose:
    file, notices = open_text(_without_binary(source.data))
    text = file.read()
    if not text.lstrip().startswith("{\\rtf"):
        return Prose(text, notices=notices)
    walk = _Walk(text)
    if walk.is_cut_short:
        raise UserError("The file is cut short. Save it again.")
    return walk.page.content(request)


def rtf_page(text: str) -> Page:
    return _Walk(text).page


def _without_binary(data: bytes) -> bytes:
    parts, start = [], 0
    while found := re.compile(rb"(?<!\\)\\bin(\d{1,10}) ?").search(data, start):
        parts.append(data[start : found.start()])
        start = found.end() + int(found[1])
    return b" 00".join([*parts, data[start:]])


class _Group(NamedTuple):
    """What holds until the brace closes."""

    destination: str = ""
    """Where text goes that is not the document's own, such as the table of fonts."""
    effects: frozenset[str] = frozenset()
    font: int | None = None
    stand_ins: int = 1
    """How many characters follow a Unicode one, for programs that cannot show it."""


@dataclass
class _Form:
    numbers: dict[str, int] = field(default_factory=dict)
    entries: list[str] = field(default_factory=list)
    instruction: list[str] = field(default_factory=list)

    def value(self) -> str:
        chosen = self.numbers.get("ffres", 25)
        chosen = self.numbers.get("ffdefres", 0) if chosen == 25 else chosen  # 25 is "not set"
        kind = self.numbers.get("fftype")
        return box(chosen == 1) if kind == 1 else "".join(self.entries[chosen : chosen + 1])


class _Walk:
    def __init__(self, text: str) -> None:
        self.page = Page()
        self._groups = [_Group()]
        self._encoding = "cp1252"
        self._default_font: int | None = None
        self._font_names: dict[int | None, str] = {}
        self._font_encodings: dict[int | None, str] = {}
        self._to_skip = 0
        self._high_surrogate = ""
        self._form = _Form()
        self._merged: list[bool] = []
        self._cells: int | None = None
        """How many cells of a table's row have ended."""
        for word, number, codes, symbol, brace, run in map(re.Match.groups, _TOKEN.finditer(text)):
            if run:
                self._text(run)
            elif codes:
                self._bytes(bytes.fromhex(codes.replace("\\'", "")))
            elif brace:
                self._brace(brace)
            else:
                self._control(word or symbol, int(number or 1))
        self.is_cut_short = len(self._groups) > 1

    def _change(self, **changes: Any) -> None:
        self._groups[-1] = self._groups[-1]._replace(**changes)

    def _brace(self, brace: str) -> None:
        self._to_skip = 0
        if brace == "{":
            self._groups.append(self._groups[-1])
        elif len(self._groups) > 1:
            closed = self._groups.pop().destination
            # The end of a document, or of a text box.
            if len(self._groups) == 1 or (not closed and self._groups[-1].destination == "shpinst"):
                self.page.pieces.append("\n")

    def _control(self, word: str, number: int) -> None:
        group = self._groups[-1]
        if word in _SHOWN or word in destinations or word == "*":
            if group.destination not in _LEFT_OUT:
                self._change(destination="" if word in _SHOWN else word)
        elif word in _OF_TABLES:
            if not group.destination:
                self._table(word)
        elif word in _CHARACTERS:
            self._show(_CHARACTERS[word])
        elif word == "u":
            self._unicode(number)
        elif word.startswith("ff") or word == "fldrslt":
            self._form_field(word, number)
        else:
            self._style(word, number)

    def _style(self, word: str, number: int) -> None:
        effects = self._groups[-1].effects
        match word:
            case "f":
                self._change(font=number)
            case "plain":
                self._change(effects=frozenset(), font=None)
            case "nosupersub":
                self._change(effects=effects - {"super"})
            case "v" | "strike" | "striked" | "deleted" | "super":
                self._change(effects=effects | {word} if number else effects - {word})
            case "uc":
                self._change(stand_ins=max(number, 0))
            case "deff":
                self._default_font = number
            case "ansicpg":
                self._encoding = f"cp{number}"
            case "fcharset" if number and number in charset_map:
                self._font_encodings[self._font()] = charset_map[number]

    def _bytes(self, codes: bytes) -> None:
        codes, self._to_skip = codes[self._to_skip :], max(self._to_skip - len(codes), 0)
        font = self._font()
        encoding = self._font_encodings.get(font, self._encoding)
        if is_symbol_font(self._font_names.get(font)):
            encoding = "latin-1"
        try:
            self._text(codes.decode(encoding, errors="replace"))
        except LookupError:
            self._text(codes.decode("cp1252", errors="replace"))

    def _text(self, text: str) -> None:
        text, self._to_skip = text[self._to_skip :], max(self._to_skip - len(text), 0)
        destination = self._groups[-1].destination
        if destination == "fonttbl":
            self._font_names.setdefault(self._font(), text.strip(" ;"))
        elif destination == "ffl":
            self._form.entries.append(text)
        else:
            self._show(in_font(text, self._font_names.get(self._font())))

    def _show(self, text: str) -> None:
        group = self._groups[-1]
        effects = group.effects
        if not group.destination and effects <= {"super"}:
            self.page.pieces.append(raised(text) if effects else text)
        elif group.destination == "fldinst":
            self._form.instruction.append(text)
        elif text.strip():
            if group.destination in _LEFT_OUT:
                self.page.left_out.add(_LEFT_OUT[group.destination])
            elif not group.destination and "deleted" not in effects:
                self.page.left_out.add(HIDDEN if "v" in effects else STRUCK)

    def _font(self) -> int | None:
        font = self._groups[-1].font
        return self._default_font if font is None else font

    def _unicode(self, number: int) -> None:
        unit = self._high_surrogate + chr(number % 0x10000)
        self._high_surrogate = unit[-1] if "\ud800" <= unit[-1] < "\udc00" else ""
        self._to_skip = 0
        if not self._high_surrogate:
            text = unit.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
            self._text(text)
        self._to_skip = self._groups[-1].stand_ins

    def _form_field(self, word: str, number: int) -> None:
        self._form.numbers[word] = number
        if word == "fldrslt":
            if self._form.numbers.get("fftype"):  # a tick box or a drop-down
                self._show(self._form.value())
                self._change(destination=word)
            elif symbol := field_symbol("".join(self._form.instruction)):
                self._show(symbol)
                self._change(destination=word)
            self._form = _Form()

    def _table(self, word: str) -> None:
        if self._cells is None and word in ("trowd", "intbl"):
            self.page.end_text()
            self._cells = 0
        match word:
            case "trowd":
                self._merged = [False]
            case "clvmrg":
                self._merged[-1:] = [True]
            case "cellx":
                self._merged.append(False)
            case "cell":
                place = self._cells or 0
                self.page.end_cell(merged=any(self._merged[place : place + 1]))
                self._cells = place + 1
            case "row":
                self.page.end_row()
                self._cells = None
