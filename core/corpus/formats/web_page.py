"""HTML as a browser shows it, in a file or in a cell. Nothing is fetched and no script runs."""

import email
import re

from lxml import etree

from ...errors import UserError
from ..contents import Prose, Request, Source, Table
from .decoding import open_text
from .page import BULLET, HIDDEN, PICTURES, STRUCK, Page
from .symbols import box, in_font, raised
from .xml_tree import Element, check_tags

_BLOCKS = {"p", "div", "li", "dt", "dd", "ul", "ol", "dl", "pre", "hr", "blockquote", "center"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "header", "footer", "main"}
_BLOCKS |= {"table", "tr", "td", "th", "caption", "address", "legend", "fieldset", "figcaption"}
_BLOCKS |= {"form", "details", "summary", "nav", "aside", "figure"}
_UNSEEN = {"head", "script", "style", "template", "title", "xml", "datalist", "button"}
_PICTURES = {"img", "iframe", "frame", "object", "embed", "svg", "canvas"}
_HIDES = r"display\s*:\s*none|visibility\s*:\s*hidden"
_SPACES = re.compile(r"[ \t\r\n\f]+")


def read(source: Source, request: Request) -> Table | Prose:
    data = source.data
    if data.lstrip().startswith(b"MIME-Version:") or source.extension in ("mht", "mhtml"):
        parts = email.message_from_bytes(data.lstrip()).walk()
        pages = [
            part.get_payload(decode=True) for part in parts if "html" in part.get_content_type()
        ]
        data = b"\n".join(page for page in pages if isinstance(page, bytes))
    check_tags(data, request.limits)
    file, notices = open_text(data)
    content = html_page(file.read()).content(request, is_table=source.extension.startswith("xls"))
    content.notices.extend(notices)
    return content


def html_page(text: str, *, keep_lines: bool = False) -> Page:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # libxml2 drops what follows these, though a browser shows it.
    text = re.sub(r"(?i)</(?:html|body)\s*>", "<div></div>", text)
    root = etree.fromstring(text.encode(errors="replace"), parser) if text.strip() else None
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        raise UserError("The HTML is nested too deeply. Open it in a browser and copy the text.")
    return Page() if root is None else _Walk(root, keep_lines).page


class _Walk:
    def __init__(self, root: Element, keep_lines: bool) -> None:
        self.page = Page()
        self._keep_lines = keep_lines
        self._at_start = True
        self._styles: list[str] = [""]
        """For each open element, "pre", "sup" or the font that its text is in."""
        sheet = "".join(style.text or "" for style in root.iter("style")).partition("@media")[0]
        rules = (rule.rpartition("{") for rule in sheet.split("}"))
        self._hiding = {
            selector.strip()
            for selectors, _, body in rules
            if re.search(_HIDES, body)
            for selector in selectors.split(",")
        }
        # A table that holds another only lays out the page.
        self._layouts = {next(t.iterancestors("table"), None) for t in root.iter("table")}
        walker = etree.iterwalk(root, ("start", "end"))
        skipped = None
        for event, element in walker:
            if event == "end":
                self._end(element, is_shown=element is not skipped)
            elif self._is_shown(element):
                self._start(element)
            else:
                skipped = element
                walker.skip_subtree()

    def _is_shown(self, element: Element) -> bool:
        tag = element.tag
        if tag in _PICTURES:
            self.page.left_out.add(PICTURES)
        elif left_out := self._why_unseen(element):
            if "".join(map(str, element.itertext())).strip():
                self.page.left_out.add(left_out)
        elif tag in ("input", "select"):
            self._write(f" {_value(element)} ")
        else:
            return tag not in _UNSEEN
        return False

    def _why_unseen(self, element: Element) -> str | None:
        style = element.get("style", "").lower()
        if element.tag in ("s", "strike", "del") or "line-through" in style:
            return STRUCK
        if element.get("hidden") is not None or (style and re.search(_HIDES, style)):
            return HIDDEN
        if not self._hiding:
            return None
        names = [f"#{element.get('id')}", *(f".{c}" for c in element.get("class", "").split())]
        return HIDDEN if any({n, f"{element.tag}{n}"} & self._hiding for n in names) else None

    def _start(self, element: Element) -> None:
        tag, style = element.tag, element.get("style", "")
        if tag in _BLOCKS or "display:block" in style.replace(" ", ""):
            self._end_line()
        if tag == "tr" and self._is_of_data(element):
            self.page.end_text()
        if tag == "br":
            self._end_line(always=True)
        if tag == "li":
            self.page.pieces.append(BULLET)
        font = re.search(r"""font-family:\s*["']?([\w ]+)""", style) if style else None
        if tag in ("pre", "textarea") or re.search(r"white-space\s*:\s*pre", style):
            self._styles.append("pre")
        else:
            own = "sup" if tag == "sup" else element.get("face") or (font and font[1])
            self._styles.append("pre" if self._styles[-1] == "pre" else own or self._styles[-1])
        self._write(element.text)

    def _end(self, element: Element, *, is_shown: bool) -> None:
        tag = element.tag
        if is_shown:
            self._styles.pop()
            if tag in _BLOCKS or "display:block" in element.get("style", "").replace(" ", ""):
                self._end_line()
        if tag in ("td", "th") and self._is_of_data(element):
            self.page.end_cell(_span(element, "colspan"), _span(element, "rowspan"))
        elif tag == "tr" and is_shown and self._is_of_data(element):
            self.page.end_row()
        self._write(element.tail)

    def _is_of_data(self, element: Element) -> bool:
        table = next(element.iterancestors("table"), None)
        return table is not None and table not in self._layouts

    def _write(self, text: str | None) -> None:
        style = self._styles[-1]
        if text and style != "pre":
            if self._keep_lines:
                text = re.sub(r"[ \t]*\r?\n[ \t]*", "\n", text)
            else:
                text = _SPACES.sub(" ", text)
            text = text.lstrip(" \t\n") if self._at_start else text
        if text:
            self.page.pieces.append(raised(text) if style == "sup" else in_font(text, style))
            self._at_start = False

    def _end_line(self, *, always: bool = False) -> None:
        pieces = self.page.pieces
        if not self._at_start:
            pieces[-1:] = [piece.rstrip(" \xa0\n") for piece in pieces[-1:]]
        if always or not self._at_start:
            pieces.append("\n")
        self._at_start = True


def _value(control: Element) -> str:
    if control.tag == "select":
        options = list(control.iter("option"))
        chosen = [option for option in options if option.get("selected") is not None]
        return ", ".join(option.text or "" for option in chosen or options[:1])
    kind = control.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return box(control.get("checked") is not None)
    return control.get("value", "") if kind in ("text", "number", "date") else ""


def _span(cell: Element, name: str) -> int:
    value = cell.get(name, "").strip()[:6]
    return int(value) if value.isdecimal() else 1
