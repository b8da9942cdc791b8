"""Launch, paste and click in Chromium, beside the plain script and Streamlit's floor."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from core import load_sample

from .corpora import as_csv, reports
from .driving import ROOT, Visitor, launch_chromium, serve, streamlit_run
from .timing import header, row, seconds

_PLAIN, _FLOOR = (
    streamlit_run(ROOT / "benchmarks/apps" / name) for name in ("plain.py", "floor.py")
)
_SETTLE_SECONDS = 15


def _launch(browser: Browser, command: Sequence[str]) -> float:
    start = time.perf_counter()
    with serve(command) as server:
        visitor = Visitor(browser, server.url)
        elapsed = time.perf_counter() - start
    visitor.page.context.close()
    return elapsed


def _paste(browser: Browser, command: Sequence[str], text: str) -> float:
    with serve(command) as server:
        visitor = Visitor(browser, server.url)
        time.sleep(_SETTLE_SECONDS)
        elapsed = seconds(lambda: visitor.paste(text))
    visitor.page.context.close()
    return elapsed


def _typical(*actions: Callable[[], object]) -> float:
    return median(seconds(action) for action in actions * (10 // len(actions)))


def _return_to_matrices(visitor: Visitor) -> float:
    visitor.go("Preprocessing")
    return seconds(lambda: visitor.go("Matrices"))


def main() -> None:
    # Drawing 3,900 reports of the captions' vocabulary as dense matrices would exceed
    # Streamlit's message limit, so the paste uses chest radiographs' smaller vocabulary.
    sample = load_sample("reports")
    chest = zip(sample.texts, sample.columns["modality"], sample.columns["region"], strict=True)
    lines = [" ".join(text.split()) for text, *kind in chest if kind == ["radiography", "chest"]]
    pasted = "\n".join((lines[:100] * 39)[:3900])

    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        header("Work", "Text Lightbox, s", "Plain script, s", "Floor, s", "Ours / plain")
        apps: list[Sequence[str]] = [(), _PLAIN, _FLOOR]
        ours, plain, floor = (min(_launch(browser, app) for _ in range(3)) for app in apps)
        row("Launch to four heatmaps", ours, plain, floor, f"{ours / plain:.2f}")
        ours, plain, floor = (_paste(browser, app, pasted) for app in apps)
        row("Paste 3,900 reports", ours, plain, floor, f"{ours / plain:.2f}")
        _interactions(browser)


def _interactions(browser: Browser) -> None:
    with serve(_FLOOR) as server:
        visitor = Visitor(browser, server.url)
        rerun = _typical(partial(visitor.click, "Run again"))
        redraw = _typical(partial(visitor.click, "Change"))
        visitor.page.context.close()
    header("Documents", "Action", "Seconds", "/ floor's rerun", "/ floor's redraw")
    row(
        "",
        "The floor: a rerun, and one that redraws two heatmaps",
        f"{rerun:.3g}, {redraw:.3g}",
        "",
        "",
    )
    with serve() as server:
        visitor = Visitor(browser, server.url)
        time.sleep(_SETTLE_SECONDS)
        for size in (3, 100_000):
            if size > 3:
                visitor.upload("reports.csv", as_csv(reports(size)))
                visitor.go("Matrices")
            times = {
                "A cell click": _typical(*(partial(visitor.click_cell, 1, 1, n) for n in (1, 2))),
                "A new formula": _typical(
                    *(partial(visitor.click, n) for n in ("sklearn", "textbook"))
                ),
                "A return to the page": median(_return_to_matrices(visitor) for _ in range(5)),
            }
            for action, elapsed in times.items():
                row(
                    f"{size:,}",
                    action,
                    elapsed,
                    f"{elapsed / rerun:.1f}",
                    f"{elapsed / redraw:.1f}",
                )
