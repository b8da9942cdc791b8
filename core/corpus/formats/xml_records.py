"""XML: a row for each record and a column for each field.

<patient mrn="7">                               patient.mrn  id  text
  <report id="1"><text>Mass.</text></report>    7            1   Mass.
  <report id="2"><text>Cyst.</text></report>    7            2   Cyst.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ...errors import UserError
from ..columns import may_name_text
from ..contents import Request, Source, Table
from ..tabular.tables import table_from_records
from .decoding import open_text
from .readers import WAY_OUT
from .xml_spreadsheet import SPREADSHEET, read_spreadsheet
from .xml_tree import Element, local, parse_xml

_LINES = {"p", "para", "paragraph", "line", "br", "li", "item", "list", "div", "tr", "td", "th"}
_LINES |= {"table", "tbody", "thead", "caption", "sentence", "ul", "ol"}
_INLINE = {"b", "i", "u", "em", "strong", "span", "sub", "sup", "content", "font", "a"}
_PARTS = {"section", "component", "field", "finding", "findings", "impression", "column", "entry"}
_OF_ITS_PARENT = {"id", "name", "number", "value", "code", "type", "date", "extension", "root"}
_LABELS = ("label", "name", "title", "heading", "type")
_OFFICE_DOCUMENT = re.compile(r"\{[^}]*(?:wordml|wordprocessingml|xmlPackage|opendocument)")
"""Its styles would pass for records."""


def read(source: Source, request: Request) -> Table:
    file, notices = open_text(source.data)
    root = parse_xml(file.read().strip().encode(), request.limits, "utf-8")
    if _OFFICE_DOCUMENT.match(str(root.tag)):
        raise UserError(f"This is an office file saved as XML. {WAY_OUT}")
    if root.tag == f"{SPREADSHEET}Workbook":
        content = read_spreadsheet(root, request)
    else:
        records = _records(root)
        request.limits.check_documents(len(records))
        content = table_from_records(_rows(records), len(records), request.limits)
    content.notices.extend(notices)
    return content


def _records(root: Element) -> list[Element]:
    """The innermost repeated elements on the way to most of the text, that are not parts of one."""
    records = level = [root]
    while children := [child for element in level for child in element]:
        weights: Counter[object] = Counter()
        for child in children:
            weights[child.tag] += _weight(child)
        tag = weights.most_common(1)[0][0]
        level = [child for child in children if child.tag == tag]
        repeats = len(level) > len({child.getparent() for child in level})
        if repeats and not _are_parts(level, nested=records != [root]):
            records = level
    return records


def _weight(element: Element) -> int:
    text = sum(len(part.strip()) for part in element.itertext())
    return text + sum(len(value) for each in element.iter() for value in each.attrib.values()) // 4


def _are_parts(elements: list[Element], *, nested: bool) -> bool:
    first = elements[0]
    name, parent = local(first.tag).lower(), first.getparent()
    if name in ("report", "document", "doc", "exam", "study", "record", "case", "result"):
        return False
    if any(may_name_text(_label(element)) for element in elements[:20]):
        return True
    if parent is not None and parent.getparent() is None and not may_name_text(local(parent.tag)):
        return name in ("section", "component")
    is_in_text = parent is not None and may_name_text(local(parent.tag))
    return nested or name in _PARTS | _INLINE | _LINES - {"item"} or (is_in_text and not len(first))


def _rows(records: list[Element]) -> Iterator[Iterable[tuple[str, str]]]:
    """A record also has the fields of what stands round it, such as its patient."""
    around = {parent for record in records for parent in record.iterancestors()}
    own = around.union(records)
    shared = {
        parent: list(_fields(parent, local(parent.tag), own))
        for parent in around
        if parent.getparent() is not None
    }
    for record in records:
        inherited = [field for parent in record.iterancestors() for field in shared.get(parent, [])]
        cells: dict[str, list[str]] = {}
        for name, value in _fields(record, "", set()):
            cells.setdefault(name, []).append(value)
        joined = {name: "\n".join(filter(None, values)) for name, values in cells.items()}
        yield (dict(inherited) | joined).items()


def _fields(element: Element, name: str, skipped: set[Element]) -> Iterator[tuple[str, str]]:
    for key, value in element.attrib.items():
        if not name or str(value) != name:
            yield f"{name}.{local(key)}".lstrip("."), str(value)
    if _is_text(element) and not skipped:
        yield name or "text", _text(element).strip()
        return
    label = _label(element) if name else ""
    for child in element:
        tag = local(child.tag)
        if child in skipped or (label and tag.lower() == "title"):
            continue
        own = _label(child) or (f"{name}.{tag}" if name and tag.lower() in _OF_ITS_PARENT else tag)
        is_body = label and (may_name_text(tag) or tag.lower() == "value")
        yield from _fields(child, label if is_body else own, set())


def _label(element: Element) -> str:
    """What a <section name="Findings"> or a section with a <title> calls itself."""
    tag = local(element.tag).lower()
    if tag not in _PARTS | {"col", "cell"} and not tag.endswith("text"):
        return ""
    attributes = {local(key).lower(): str(value) for key, value in element.attrib.items()}
    named = (attributes[key] for key in _LABELS if key in attributes and tag != "text")
    return next(named, None) or (element.findtext("{*}title") or "").strip()


def _is_text(element: Element) -> bool:
    if (element.text or "").strip() or any((child.tail or "").strip() for child in element):
        return True
    return all(local(child.tag).lower() in _LINES | _INLINE for child in element)


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        tag, text = local(child.tag).lower(), _text(child)
        if tag in _INLINE:
            parts += [text, child.tail or ""]
        else:
            parts += ["\0", text.strip(), "\0", child.tail or ""]
    return re.sub(r"\s*\0[\s\0]*", "\n", "".join(parts)) if len(parts) > 1 else parts[0]
