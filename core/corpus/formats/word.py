"""Word documents: the body, its footnotes, and an account of the other parts."""

import posixpath
import re
from dataclasses import replace

from ...errors import UserError
from ..contents import Prose, Request, Source, Table
from .archive import Archive
from .page import COMMENTS, MARGINS, Page
from .word_text import W, WordText
from .xml_tree import Element, parse_xml

_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_HAS_TEXT = re.compile(rb"<w:t[ >]")


def read(source: Source, request: Request) -> Table | Prose:
    if not source.data.startswith(b"PK"):
        raise UserError("This is not a Word file, despite its name. Save it again.")
    archive = Archive(source.data, request.limits)

    def part(name: str) -> Element:
        data = archive.read(name) if name in archive.members else b"<none/>"
        return parse_xml(data.replace(_STRICT, W[1:-1].encode()), request.limits)

    body = min((name for name in archive.members if name.startswith("word/document")), key=len)
    targets = {
        link.get("Id", ""): posixpath.normpath(posixpath.join("/word", link.get("Target", "")))[1:]
        for link in part(f"word/_rels/{posixpath.basename(body)}.rels")
    }

    def embedded(link: str) -> str:
        # Taken out of the list, as a body that is named a thousand times would be read as often.
        name = targets.pop(link, "")
        return request.embedded(Source(name, archive.read(name))) if name in archive.members else ""

    page = Page()
    text = WordText(page, part("word/styles.xml"), embedded)
    text.write(part(body))
    for kind in ("footnote", "endnote"):
        for note in part(f"word/{kind}s.xml"):
            if (kind, note.get(f"{W}id")) in text.notes:
                page.pieces.append("\n")
                text.write(note)
    page.left_out |= {
        COMMENTS if found[1] == "comments" else MARGINS
        for name in archive.members
        if (found := re.fullmatch(r"word/(header|footer|comments)\d*\.xml", name))
        and _HAS_TEXT.search(archive.read(name))
    }
    return replace(page.content(request), size=archive.size)
