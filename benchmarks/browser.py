"""Launch, paste and click in Chromium, beside the plain script and Streamlit's floor."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

import numpy as np
from playwright.sync_api import Browser, sync_playwright

from .corpora import as_csv, chest_reports, reports
from .driving import ROOT, Visitor, launch_chromium, serve, streamlit_run
from .timing import header, row, seconds

_PLAIN, _FLOOR = (
    streamlit_run(ROOT / "benchmarks/apps" / name) for name in ("plain.py", "floor.py")
)
# Streamlit's default. The project's own setting would refuse the plain script's dense matrices.
_PLAIN.insert(-1, "--server.maxMessageSize=200")
_SETTLE_SECONDS = 6


def _launch(browser: Browser, command: Sequence[str]) -> tuple[float, float]:
    """To the four heatmaps, and in the dashboard from there straight to the word map."""
    start = time.perf_counter()
    with serve(command) as server:
        visitor = Visitor(browser, server.url)
        drawn = time.perf_counter()
        if not command:
            visitor.page.get_by_role("link", name="Word vectors").click()
            visitor.page.locator(".scatterlayer .point").nth(30).wait_for(state="attached")
        times = drawn - start, time.perf_counter() - drawn
    visitor.page.context.close()
    return times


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
    # With the captions' vocabulary, the plain script's dense matrices would be too large to send.
    pasted = "\n".join(chest_reports(3900))
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        header(
            "Work",
            "Text Lightbox, s",
            "Plain script, s",
            "Floor, s",
            "Times the plain script's speed",
        )
        apps: list[Sequence[str]] = [(), _PLAIN, _FLOOR]
        launches = [[_launch(browser, app) for app in apps] for _ in range(3)]
        (ours, word_map), (plain, _), (floor, _) = np.min(launches, axis=0).tolist()
        row("Launch to four heatmaps", ours, plain, floor, f"{plain / ours:.1f}")
        row("From there to the first word map", word_map, "", "", "")
        ours, plain, floor = (_paste(browser, app, pasted) for app in apps)
        row("Paste 3,900 reports", ours, plain, floor, f"{plain / ours:.1f}")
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
        "The floor: a rerun, and one that redraws the heatmaps",
        f"{rerun:.3g}, {redraw:.3g}",
        "",
        "",
    )
    with serve() as server:
        visitor = Visitor(browser, server.url)
        time.sleep(_SETTLE_SECONDS)

        def press(place: tuple[float, float]) -> None:
            with visitor.rerun():
                visitor.page.mouse.click(*place)

        for size in (3, 100_000):
            if size > 3:
                visitor.upload("reports.csv", as_csv(reports(size)))
                visitor.go("Matrices")
                visitor.click_cell(1, 1, 1)  # from the overview to a group's documents
            cells = [visitor.click_cell(1, 1, term) for term in (1, 2)]
            times = {
                "A cell click": _typical(*(partial(press, cell) for cell in cells)),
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
