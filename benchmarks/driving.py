"""Starts a server on loopback and drives it in Chromium, for benchmarks and browser tests."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Locator, Playwright, Route

ROOT = Path(__file__).resolve().parents[1]
_QUIET_MS = 700
_IDLE = """() => document.querySelector('[data-test-script-state="notRunning"]')
    && document.querySelector('[data-testid="stMain"] [data-testid="stElementContainer"]')
    && !document.querySelector('[data-stale="true"], [data-testid="stSkeleton"]')
    && [...document.querySelectorAll('[data-testid="stPlotlyChart"]')]
        .every(chart => chart.querySelector('.main-svg'))"""
# Counts finished runs, so that waiting cannot end before a run has begun. The page skips over a
# quick run's states, so this reads Streamlit's messages: field 6 is "script finished", and its
# value 2 means that another run follows. The count rises once the page has had a frame to draw.
_COUNT_RUNS = """window.runs = 0
window.WebSocket = class extends WebSocket {
    constructor(...options) {
        super(...options)
        window.socket = this
        this.addEventListener('message', ({data}) => {
            const bytes = new Uint8Array(data)
            window.heardAt = performance.now()
            for (let at = 0; bytes.length < 128 && at < bytes.length; at += 2 + bytes[at + 1])
                if (bytes[at] === 6 << 3 && bytes[at + 1] !== 2)
                    setTimeout(() => requestAnimationFrame(() => window.runs++), 20)
        })
    }
}"""


@dataclass(frozen=True)
class Server:
    url: str
    pid: int


def streamlit_run(script: Path, python: str = sys.executable) -> list[str]:
    """The command for any script, up to its port."""
    options = ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false"]
    return [python, "-m", "streamlit", "run", str(script), *options, "--server.port"]


@contextmanager
def serve(command: Sequence[str] = (), folder: Path = ROOT, **settings: str) -> Iterator[Server]:
    """Runs `command`, by default the dashboard's own, with a free port as its last argument."""
    port = free_port()
    process = subprocess.Popen(
        [*(command or [sys.executable, "-m", "core", "--port"]), str(port)],
        cwd=folder,
        env=os.environ | {"STREAMLIT_SERVER_HEADLESS": "true"} | settings,
        stdout=subprocess.DEVNULL,
    )
    try:
        wait_until_listening(port, process)
        yield Server(f"http://127.0.0.1:{port}/", process.pid)
    finally:
        process.kill()
        process.wait()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_until_listening(port: int, process: subprocess.Popen[bytes]) -> None:
    while not _listening(port):
        if process.poll() is not None:
            raise RuntimeError("The server stopped before it listened.")
        time.sleep(0.02)


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    )


class Visitor:
    """One person with a fresh browser window. Requests to any other host are noted and stopped.

    With `has_touch=True` they tap. Otherwise they press for `press_ms`, as a hand does.
    """

    press_ms = 110

    def __init__(
        self, browser: Browser, url: str, size: tuple[int, int] = (1440, 900), **options: Any
    ) -> None:
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(90_000)
        context.add_init_script(_COUNT_RUNS)
        self.foreign_requests: list[str] = []
        self._host = urlsplit(url).hostname or ""
        context.route(re.compile(rf"^https?://(?!{re.escape(self._host)}[:/])"), self._stop)
        self._folder = TemporaryDirectory()
        context.on("close", lambda _: self._folder.cleanup())
        self.touch = bool(options.get("has_touch"))
        self.page = context.new_page()
        self.page.on("websocket", lambda opened: self._note_socket(opened.url))
        self.page.goto(url)
        self.wait()

    def wait(self, runs: int = 0) -> None:
        """Until more than `runs` runs have ended and all is drawn."""
        self.page.wait_for_function(f"() => window.runs > {runs} && ({_IDLE})()")

    def settle(self) -> None:
        """Until the server has had nothing to say for a while, after any number of actions."""
        self.page.evaluate("window.heardAt = performance.now()")
        quiet = f"performance.now() - window.heardAt > {_QUIET_MS}"
        self.page.wait_for_function(f"() => {quiet} && ({_IDLE})()")

    @contextmanager
    def rerun(self) -> Iterator[None]:
        """Wraps an action, and waits for the run that it starts."""
        runs = self.page.evaluate("window.runs")
        yield
        self.wait(runs)

    def click(self, target: Locator | str) -> None:
        """Presses, and waits for the result."""
        with self.rerun():
            self.press(target)

    def press(self, target: Locator | str) -> None:
        """A locator, or the exact text of a button, tab, switch or link. It does not wait."""
        if isinstance(target, str):
            target = self.page.get_by_text(target, exact=True).filter(visible=True).first
        if self.touch:
            target.tap()
        else:
            target.click(delay=self.press_ms)

    def press_at(self, x: float, y: float) -> None:
        if self.touch:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y, delay=self.press_ms)

    def type_in(self, label: str, text: str) -> Locator:
        """Leaves the caret in the box, so the text is not yet applied."""
        box = self.page.get_by_label(label).and_(self.page.locator("input, textarea")).first
        # One insertion, as a paste is; Playwright's fill() is slow on many lines.
        box.evaluate(_PASTE, text)
        return box

    def fill(self, label: str, text: str) -> None:
        with self.rerun():
            self.type_in(label, text).blur()

    def reload(self) -> None:
        self.page.reload()
        self.wait()

    def paste(self, text: str) -> None:
        self.fill("Paste your documents", text)

    def select(self, label: str, option: str) -> None:
        self.press(self.page.get_by_role("combobox", name=label).first)
        self.click(self.page.get_by_role("option", name=option).first)

    def click_cell(self, chart: int, column: int, row: int) -> tuple[float, float]:
        """Clicks the middle of a heatmap's cell, and returns that place."""
        plot = self.page.locator(".js-plotly-plot").nth(chart)
        plot.scroll_into_view_if_needed()
        x, y = plot.evaluate(_CELL_CENTRE, [column, row])
        self.page.mouse.move(x, y)
        with self.rerun():
            self.press_at(x, y)
        return x, y

    def choose_file(self, name: str, data: bytes) -> None:
        """In the page's first uploader. It does not wait for the upload."""
        # From a file, because Playwright is slow to pass bytes.
        path = Path(self._folder.name) / name
        path.write_bytes(data)
        self.page.locator("input[type=file]").first.set_input_files(path)

    def await_upload(self) -> None:
        self.page.get_by_test_id("stFileChip").first.wait_for(state="detached")

    def upload(self, name: str, data: bytes) -> None:
        """On the Documents page."""
        self.go("Documents")
        with self.rerun():
            self.choose_file(name, data)
        self.await_upload()
        self.wait()

    def go(self, title: str) -> None:
        """To another page, by the navigation bar."""
        link = self.page.get_by_role("link", name=title, exact=True).filter(visible=True)
        if self.touch:
            self.open_sidebar()
        elif not link.count():
            self.press(self.page.get_by_test_id("stTopNavSection").filter(visible=True).last)
            link = link.or_(self.page.get_by_role("menuitem", name=title, exact=True))
        self.click(link.first)

    def open_sidebar(self) -> None:
        """On a phone it holds the navigation too, and starts closed."""
        opener = self.page.get_by_test_id("stExpandSidebarButton")
        if opener.is_visible():
            self.press(opener)

    def heatmaps(self) -> list[dict[str, Any]]:
        """Each one's terms, its documents, and its values by term and document."""
        drawn: list[dict[str, Any]] = self.page.evaluate(_HEATMAPS)
        return drawn

    def text(self) -> str:
        return self.page.get_by_test_id("stMain").inner_text()

    def _stop(self, route: Route) -> None:
        self.foreign_requests.append(route.request.url)
        route.abort()

    def _note_socket(self, url: str) -> None:
        if urlsplit(url).hostname != self._host:
            self.foreign_requests.append(url)


_CELL_CENTRE = """(plot, [column, row]) => {
    const box = plot.querySelector('.nsewdrag').getBoundingClientRect(), cells = plot.data[0].z
    return [box.x + box.width * (column + 0.5) / cells[0].length,
            box.y + box.height * (row + 0.5) / cells.length]
}"""
_HEATMAPS = """() => [...document.querySelectorAll('.js-plotly-plot')].map(({layout, data}) => (
    {terms: layout.yaxis.ticktext, ids: layout.xaxis.ticktext, values: data[0].z}))"""
_PASTE = """(box, text) => {
    box.focus()
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), 'value').set.call(box, text)
    box.dispatchEvent(new Event('input', {bubbles: true}))
}"""
