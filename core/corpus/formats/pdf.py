"""The text layer of a PDF."""

import re
import threading
from contextlib import closing
from itertools import pairwise

import pypdfium2 as pdfium

from ...errors import UserError
from ...limits import Limits
from ...messages import PASSWORD, counted, listed
from ..tables import Prose

# PDFium must never run in two threads at once, even on different files.
_ONE_AT_A_TIME = threading.Lock()


def read_pdf(data: bytes, limits: Limits) -> Prose:
    pages = []
    size = 0
    with _ONE_AT_A_TIME, closing(_open(data)) as document:
        limits.check_documents(len(document))
        for index in range(len(document)):
            # Closed here, since the garbage collector would do it outside the lock.
            with closing(document[index]) as page, closing(page.get_textpage()) as layer:
                size += layer.count_chars()
                limits.check_size(size)
                pages.append(_page_text(layer))
    if not any(pages):
        raise UserError(
            "This PDF has no text layer, so it is probably a scan. "
            "Run text recognition (OCR) on it first."
        )
    notices = []
    if blank := [number for number, text in enumerate(pages, 1) if not text]:
        notices = [f"No text on {counted(len(blank), 'page')} ({listed(blank)}): blank or scanned."]
    return Prose(_rejoined("\n".join(filter(None, pages))), size, notices)


def _page_text(layer: pdfium.PdfTextPage) -> str:
    """A PDF has no blank lines, only gaps. One is put wherever lines stand well apart."""
    lines = list(re.finditer(r"\S(?:[^\r\n]*\S)?", layer.get_text_range()))
    steps = []  # from each line to the next, in heights of a line
    for above, below in pairwise(lines):
        upper = min(_level(layer, above.start()), _level(layer, above.end() - 1))[0]
        lower, top = _level(layer, below.start())
        steps.append((upper - lower) / max(top - lower, 1))
    downward = sorted(step for step in steps if step > 0.5)
    wide = 1.5 * downward[len(downward) // 8] if downward else 0.5
    # PDFium also ends a line after a superscript.
    breaks = [" " if abs(step) <= 0.5 else "\n\n" if step > wide else "\n" for step in steps]
    return "".join(line[0] + end for line, end in zip(lines, [*breaks, ""], strict=False))


def _level(layer: pdfium.PdfTextPage, index: int) -> tuple[float, float]:
    _, bottom, _, top = layer.get_charbox(min(index, layer.count_chars() - 1), loose=True)
    return bottom, top


def _rejoined(text: str) -> str:
    """PDFium marks a hyphen at a line's end. It stays, unless the file has the word without it."""
    words = set(re.findall(r"\w+", text.lower()))
    text = re.sub(
        r"\b(\w++)\ufffe(\w+)",
        lambda found: found[1] + found[2] if (found[1] + found[2]).lower() in words else found[0],
        text,
    )
    return text.replace("\ufffe", "-")


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            raise UserError(PASSWORD) from None
        raise
