"""The text of a Word document as it is printed, with tracked changes accepted.

Libraries for Word show hidden text and unfilled prompts, and lose the choice in a drop-down.
"""

from collections.abc import Callable

from .page import BULLET, HIDDEN, PICTURES, STRUCK, Page
from .symbols import box, field_symbol, in_font, raised
from .xml_tree import Element, local

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PICTURES = {"blip", "imagedata", "OLEObject", "chart", "relIds"}
# Properties, text that a tracked change took away, and Word's second copy of a text box.
_UNSEEN = {"pPr", "rPr", "tblPr", "tcPr", "sdtPr", "sectPr", "del", "moveFrom", "Fallback", "rt"}
_PROMPTS = "unfilled form fields"

Properties = dict[str, str]


class WordText:
    def __init__(self, page: Page, styles: Element, embedded: Callable[[str], str]) -> None:
        self.notes: set[tuple[str, str | None]] = set()
        """The footnotes and endnotes that the text refers to."""
        self._page = page
        self._embedded = embedded
        self._styles = {style.get(f"{W}styleId"): style for style in styles.iter(f"{W}style")}
        self._resolved: dict[str, Properties] = {}
        self._paragraph: Properties = {}
        self._run: Properties = {}
        self._fields: list[str] = []
        """For each open field: "code", "result", or "form" once a form's value is written."""
        self._code: list[str] = []
        """The last field's instruction, until a saved result follows it."""
        self._tables = 0
        self._boxes: list[Element] = []

    def write(self, element: Element) -> None:
        for child in element:
            name = local(child.tag)
            if name in _WRITERS:
                _WRITERS[name](self, child)
            elif name in _CHARACTERS:
                self._show(_CHARACTERS[name])
            elif name in _PICTURES:
                self._page.left_out.add(PICTURES)
            elif name not in _UNSEEN:
                self.write(child)

    def _show(self, text: str) -> None:
        run = self._run
        if "code" in self._fields or "form" in self._fields:
            return
        if run.keys() & {"vanish", "strike", "dstrike"}:
            if text.strip():
                self._page.left_out.add(HIDDEN if "vanish" in run else STRUCK)
        else:
            self._page.pieces.append(
                raised(text) if run.get("vertAlign") == "superscript" else text
            )

    def _text(self, element: Element) -> None:
        text = in_font(element.text or "", self._run.get("rFonts"))
        # The parts of an equation would otherwise run together: 1/2 as 12.
        self._show(text if element.tag == f"{W}t" else f" {text} ")

    def _symbol(self, element: Element) -> None:
        self._show(in_font(chr(int(element.get(f"{W}char", "20"), 16)), element.get(f"{W}font")))

    def _text_run(self, run: Element) -> None:
        self._run = self._with(self._paragraph, run.find(f"{W}rPr"))
        self.write(run)

    def _text_paragraph(self, paragraph: Element) -> None:
        self._paragraph = self._with({}, paragraph.find(f"{W}pPr"))
        pieces = self._page.pieces
        start = len(pieces)
        self.write(paragraph)
        if self._paragraph.get("numPr", "0") != "0" and len(pieces) > start:
            pieces[start] = BULLET + pieces[start]
        if paragraph.find(f"{W}pPr/{W}rPr/{W}del") is None:
            self._page.pieces.append("\n")
        boxes, self._boxes = self._boxes, []
        for text_box in boxes:
            self.write(text_box)

    def _text_box(self, element: Element) -> None:
        """After the paragraph that it hangs from, and not in the middle of a sentence."""
        self._boxes.append(element)

    def _table(self, table: Element) -> None:
        if not self._tables:
            self._page.end_text()
        self._tables += 1
        self.write(table)
        self._tables -= 1

    def _row(self, row: Element) -> None:
        properties = self._with({}, row.find(f"{W}trPr"))
        if "del" in properties:
            return
        if self._tables == 1 and "gridBefore" in properties:
            self._page.end_cell(int(properties["gridBefore"]))
        self.write(row)
        if self._tables == 1:
            self._page.end_row()

    def _cell(self, cell: Element) -> None:
        self.write(cell)
        if self._tables == 1:
            properties = self._with({}, cell.find(f"{W}tcPr"))
            merged = properties.get("vMerge", "restart") != "restart"
            self._page.end_cell(int(properties.get("gridSpan", 1)), merged=merged)

    def _control(self, control: Element) -> None:
        if "showingPlcHdr" not in self._with({}, control.find(f"{W}sdtPr")):
            self.write(control)
            return
        self._page.left_out.add(_PROMPTS)
        for text in control.iter(f"{W}t"):
            text.text = ""
        self.write(control)  # it may be a whole cell or paragraph, which keeps its place

    def _field(self, mark: Element) -> None:
        kind = mark.get(f"{W}fldCharType")
        if kind == "begin":
            value = _form_value(mark)
            self._show(value or "")
            self._fields.append("code" if value is None else "form")
        elif kind == "end":
            del self._fields[-1:]
            self._without_result("".join(self._code))
        elif self._fields[-1:] == ["code"]:
            self._fields[-1] = "result"
        self._code = []

    def _instruction(self, element: Element) -> None:
        self._code.append(element.text or "")

    def _without_result(self, code: str) -> None:
        """Word draws these two fields from their instructions."""
        if symbol := field_symbol(code):
            self._show(symbol)
        elif code.lstrip().startswith("MACROBUTTON"):
            self._page.left_out.add(_PROMPTS)

    def _note(self, reference: Element) -> None:
        self.notes.add((local(reference.tag).removesuffix("Reference"), reference.get(f"{W}id")))

    def _embedded_body(self, chunk: Element) -> None:
        if text := self._embedded("".join(map(str, chunk.attrib.values()))):
            self._page.pieces.append(f"{text}\n")
        else:
            self._page.left_out.add("an embedded document that could not be read")

    def _with(self, inherited: Properties, element: Element | None) -> Properties:
        """`inherited`, changed by the style that a properties element names, and by the element."""
        if element is None:
            return inherited
        properties = dict(inherited)
        for child in element:
            name, value = local(child.tag), child.get(f"{W}val", "")
            if name in ("pStyle", "rStyle", "basedOn"):
                properties |= self._style(value)
            elif name == "rFonts":
                properties[name] = child.get(f"{W}ascii", properties.get(name, ""))
            elif name == "numPr":
                properties[name] = self._with({}, child).get("numId", "0")
            elif value in ("0", "false", "off"):
                properties.pop(name, None)
            else:
                properties[name] = value
        return properties

    def _style(self, name: str) -> Properties:
        if name not in self._resolved and (style := self._styles.pop(name, None)) is not None:
            properties = self._with(self._with({}, style), style.find(f"{W}pPr"))
            self._resolved[name] = self._with(properties, style.find(f"{W}rPr"))
        return self._resolved.get(name, {})


def _form_value(mark: Element) -> str | None:
    """What a tick box or a drop-down of the older kind shows."""
    for form in mark.iter(f"{W}checkBox", f"{W}ddList"):
        values = {local(child.tag): child.get(f"{W}val", "1") for child in form}
        if form.tag == f"{W}checkBox":
            return box(values.get("checked", values.get("default")) in ("1", "true", "on"))
        entries = [entry.get(f"{W}val", "") for entry in form.iter(f"{W}listEntry")]
        chosen = int(values.get("result", values.get("default", 0)))
        return "".join(entries[chosen : chosen + 1])
    return None


_WRITERS: dict[str, Callable[[WordText, Element], None]] = {
    "t": WordText._text,
    "sym": WordText._symbol,
    "r": WordText._text_run,
    "p": WordText._text_paragraph,
    "txbxContent": WordText._text_box,
    "tbl": WordText._table,
    "tr": WordText._row,
    "tc": WordText._cell,
    "sdt": WordText._control,
    "instrText": WordText._instruction,
    "fldChar": WordText._field,
    "footnoteReference": WordText._note,
    "endnoteReference": WordText._note,
    "altChunk": WordText._embedded_body,
}
