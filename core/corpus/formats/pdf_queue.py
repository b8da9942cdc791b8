"""PDFs take turns, a quarter of a second each: PDFium must never run in two threads at once.

Nor can it be interrupted, and a page of 88 KB can hold it for long and take hundreds of megabytes.
So on a shared host it runs in a process of its own, which such a page ends.
"""

import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from ...errors import UserError
from ...limits import Limits

Line = tuple[str, float, float, float]
Pages = tuple[list[list[Line]], int, float]

_QUEUE = ThreadPoolExecutor(1, "pdf")
_IDLE_SECONDS = 2


class _Worker:
    """Used from the queue's thread only. It ends when idle, and what it has read goes with it."""

    process: subprocess.Popen[bytes] | None = None
    timer: threading.Timer | None = None

    def some_pages(self, data: bytes, first: int) -> Pages | int:
        if self.timer:
            self.timer.cancel()
        self.process = self.process or subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("pdf_pages.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump((data, first), self.process.stdin)
            self.process.stdin.flush()
            result: Pages | int = pickle.load(self.process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.stop()
            raise UserError(
                "A page of this PDF takes more time or memory than a shared host allows. "
                "Copy its text, or run Text Lightbox on your own computer."
            ) from None
        self.timer = threading.Timer(_IDLE_SECONDS, _QUEUE.submit, [self.stop])
        self.timer.daemon = True
        self.timer.start()
        return result

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()


_WORKER = _Worker()


def next_pages(data: bytes, first: int, limits: Limits) -> Pages | int:
    """As `pdf_pages.some_pages`, when it is this file's turn."""
    if limits.shared and sys.platform == "linux":
        return _QUEUE.submit(_WORKER.some_pages, data, first).result()
    from .pdf_pages import some_pages

    return _QUEUE.submit(some_pages, data, first).result()
