"""Each reader at the usual size and at ten times that, and the files that are costly to refuse."""

import tracemalloc
from contextlib import suppress
from functools import partial

from core.corpus.reading import Reading, Source, read_files
from core.errors import UserError
from core.limits import Limits, current_limits

from .corpora import reports
from .files import LAYOUTS, Files, Rows, drawn_pdf, pdf_text, workbook
from .timing import best, header, row, seconds

USUAL = 4000
_OF_FEWER = ("PDF", "Word", "Zip of text files", "DICOM SR, a file each")
"""A tenth as many, as that is what people bring."""


def main() -> None:
    header("Reader", "Reports", "Seconds", "At ten times as many", "Ratio")
    for name, write in LAYOUTS.items():
        count = USUAL // 10 if name in _OF_FEWER else USUAL
        usual = best(partial(_read, write(_reports(count)), current_limits()))
        large = seconds(partial(_read, write(_reports(10 * count)), current_limits()))
        row(name, f"{count:,}", usual, large, large / usual)

    stroke = "10 10 m 500 700 l S\n"
    far: Rows = [["text"], ["Mass."], *[[]] * 1500, [None] * 16_000 + ["stray"]]
    near: Rows = [["text"], ["Mass."], *[[]] * 1000, [None] * 1000 + ["stray"]]
    costly: dict[str, tuple[Files, bool]] = {
        "200 pages of drawings": (
            {"a.pdf": drawn_pdf([stroke * 50_000 + pdf_text("A")] * 200)},
            True,
        ),
        "2 million strokes": ({"a.pdf": drawn_pdf([stroke * 2_000_000])}, True),
        "One far cell": ({"a.xlsx": workbook(Sheet=far)}, False),
        "300 sparse sheets": ({"a.xlsx": workbook(**{f"S{n}": near for n in range(300)})}, True),
        "A 190 MB JSON list": ({"a.json": b"[" + b'"ab",' * 38_000_000 + b'"ab"]'}, False),
    }
    header("Costly file", "Host", "Seconds to read or refuse", "Python's peak, MB")
    for name, (files, shared) in costly.items():
        work = partial(_try, files, current_limits(shared=shared))
        row(name, "shared" if shared else "local", seconds(work), _peak(work) if not shared else "")


def _reports(count: int) -> list[str]:
    return [text.replace(". ", ".\n") for text in reports(count)]


def _read(files: Files, limits: Limits) -> None:
    read_files([Source(*file) for file in files.items()], Reading(), limits)


def _try(files: Files, limits: Limits) -> None:
    with suppress(UserError):
        _read(files, limits)


def _peak(work: partial[None]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20
