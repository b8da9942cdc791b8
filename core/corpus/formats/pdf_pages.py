"""The lines on the pages of a PDF, and where each stands. All use of PDFium is here.

A shared host runs this file as a program of its own, so it imports nothing from the project.
"""

import ctypes
import math
import pickle
import re
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

Line = tuple[str, float, float, float]
"""Its text; how far below the top of the page it starts and ends; and its height. All are shares
of the page's height."""
Box = tuple[float, float, float, float]
"""Left, top, right and bottom, on the page turned upright."""

_TURN_SECONDS = 0.25
_PAGE_SECONDS, _MOST_MEMORY = 1.0, 200 * 2**20


def some_pages(
    data: bytes, first: int, on_page: Callable[[], object] = lambda: None
) -> tuple[list[list[Line]], int, float] | int:
    """A moment's worth of pages, how many the file has, and the seconds taken; or an error code."""
    start = time.thread_time()
    pages = []
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            document.init_forms()
            for index in range(first, len(document)):
                on_page()
                # Closed here, since the garbage collector would do it in any thread.
                with closing(document[index]) as page:
                    pages.append(_lines(page))
                if time.thread_time() > start + _TURN_SECONDS:
                    break
            return pages, len(document), time.thread_time() - start
    except pdfium.PdfiumError as error:
        return int(error.err_code or raw.FPDF_ERR_FORMAT)


def _lines(page: Any) -> list[Line]:
    layer = _upright_text(page)
    with closing(layer):
        upright = _turning(page)
        text = layer.get_text_range()
        if len(text) != layer.count_chars():  # then offsets would not be PDFium's
            codes = (raw.FPDFText_GetUnicode(layer, at) for at in range(layer.count_chars()))
            text = "".join(chr(code) if code <= sys.maxunicode else " " for code in codes)

        def box(index: int) -> Box:
            return upright(layer.get_charbox(index, loose=True))

        spans = [found.span() for found in re.finditer(r"\S(?:[^\r\n]*\S)?", text)]
        ends = [(box(start), box(end - 1)) for start, end in spans]
        characters = list(text)
        own_lines = []
        for value, place in sorted(_filled_in(page, upright), key=lambda each: each[1][0]):
            if not _put_in_line(value, place, characters, spans, ends, box):
                own_lines.append((value, place[3], place[3], min(place[3] - place[1], 0.02)))
    lines = [
        (
            _tidied("".join(characters[start:end])),
            first[3],
            max(first[3], last[3]),
            first[3] - first[1],
        )
        for (start, end), (first, last) in zip(spans, ends, strict=True)
    ]
    for line in own_lines:
        above = [place for place, other in enumerate(lines) if other[1] <= line[1]]
        lines.insert(max(above, key=lambda place: (lines[place][1], place), default=-1) + 1, line)
    return lines


def _upright_text(page: Any) -> Any:
    """PDFium puts the lines of text that is shown sideways in the wrong order."""
    layer = page.get_textpage()
    count = layer.count_chars()
    angles = (raw.FPDFText_GetCharAngle(layer, at) for at in range(0, count, count // 40 + 1))
    turns = Counter(-round(2 * angle / math.pi) % 4 * 90 for angle in angles)
    if not turns or (rotation := turns.most_common(1)[0][0]) == page.get_rotation():
        return layer
    layer.close()
    page.set_rotation(rotation)
    return page.get_textpage()


def _turning(page: Any) -> Callable[[tuple[float, ...]], Box]:
    left, bottom, right, top = page.get_bbox()
    rotation = page.get_rotation()
    height = max(right - left if rotation % 180 else top - bottom, 1)

    def upright(box: tuple[float, ...]) -> Box:
        x0, y0, x1, y1 = box
        a, b, c, d = {
            0: (x0, top - y1, x1, top - y0),
            90: (y0, x0 - left, y1, x1 - left),
            180: (-x1, y0 - bottom, -x0, y1 - bottom),
            270: (-y1, right - x1, -y0, right - x0),
        }[rotation]
        return a / height, b / height, c / height, d / height

    return upright


def _filled_in(page: Any, upright: Callable[[tuple[float, ...]], Box]) -> Iterator[tuple[str, Box]]:
    """What was typed or ticked in a form, or typed on the page. The text layer has neither."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        try:
            is_hidden = raw.FPDFAnnot_GetFlags(note) & raw.FPDF_ANNOT_FLAG_HIDDEN
            if not is_hidden and (value := _value(page.pdf.formenv, note).strip()):
                place = raw.FS_RECTF()
                raw.FPDFAnnot_GetRect(note, place)
                x0, x1 = sorted((place.left, place.right))
                y0, y1 = sorted((place.bottom, place.top))
                yield re.sub(r"\r\n?", "\n", value), upright((x0, y0, x1, y1))
        finally:
            raw.FPDFPage_CloseAnnot(note)


def _value(form: Any, note: Any) -> str:
    kind = raw.FPDFAnnot_GetSubtype(note)
    if kind == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, note, b"Contents")
    if kind != raw.FPDF_ANNOT_WIDGET:
        return ""
    if not form:
        return _string(raw.FPDFAnnot_GetStringValue, note, b"V")
    field = raw.FPDFAnnot_GetFormFieldType(form, note)
    if field in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return "☒" if raw.FPDFAnnot_IsChecked(form, note) else "☐"
    chosen = [
        _string(raw.FPDFAnnot_GetOptionLabel, form, note, option)
        for option in range(raw.FPDFAnnot_GetOptionCount(form, note))
        if raw.FPDFAnnot_IsOptionSelected(form, note, option)
    ]
    return ", ".join(chosen) or _string(raw.FPDFAnnot_GetFormFieldValue, form, note)


def _string(function: Callable[..., int], *arguments: object) -> str:
    size = function(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", errors="replace")


def _put_in_line(
    value: str,
    place: Box,
    characters: list[str],
    spans: list[tuple[int, int]],
    ends: list[tuple[Box, Box]],
    box: Callable[[int], Box],
) -> bool:
    """After the last character to the left of the field, or before the text to its right."""
    left, top, _, bottom = place
    level = [
        (first[0], span)
        for span, (first, _) in zip(spans, ends, strict=True)
        if top <= (first[1] + first[3]) / 2 <= min(bottom, top + 0.04)
    ]
    if not level:
        return False
    start, end = max((each for each in level if each[0] < left), default=min(level))[1]
    before = [at for at in range(start, end) if characters[at].strip() and box(at)[0] < left]
    if before:
        characters[before[-1]] += f" {value} "
    else:
        characters[start] = f"{value} {characters[start]}"
    return True


def _tidied(text: str) -> str:
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return re.sub(" {2,}", " ", text.replace("\x02", "\ufffe")).strip()


def _serve() -> None:
    """A page that takes too long or too much memory ends this process, and nothing else."""
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))

    def start_clock() -> None:
        signal.setitimer(signal.ITIMER_PROF, _PAGE_SECONDS)

    while True:
        data, first = pickle.load(sys.stdin.buffer)
        start_clock()
        pickle.dump(some_pages(data, first, start_clock), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
