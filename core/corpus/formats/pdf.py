"""The text layer of a PDF."""

import threading
from contextlib import closing

import pypdfium2 as pdfium

from ...errors import UserError
from ...limits import Limits
from ..tables import Prose
from ..wording import counted, listed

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
                pages.append(layer.get_text_range().strip())
    if not any(pages):
        raise UserError(
            "This PDF has no text layer, so it is probably a scan. "
            "Run text recognition (OCR) on it first."
        )
    notices = []
    if blank := [number for number, text in enumerate(pages, 1) if not text]:
        notices = [f"No text on {counted(len(blank), 'page')} ({listed(blank)}): blank or scanned."]
    # PDFium marks a hyphen at the end of a line with U+FFFE.
    return Prose("\n".join(filter(None, pages)).replace("\ufffe", "-"), size, notices)


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            raise UserError("It has a password. Save a copy without one.") from None
        raise
