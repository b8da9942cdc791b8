"""A real server on loopback, and Chromium to drive it."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.driving import Visitor, launch_chromium, serve


@pytest.fixture(scope="session")
def browser():
    if not (shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("no Chromium on PATH; install it, for example with `apt-get install chromium`")
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def server(browser):
    with serve() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a path as a new visitor, and checks afterwards that no page failed or called out."""
    visitors = []

    def open_page(path="", url=None, **options):
        visitors.append(Visitor(browser, (url or server.url) + path, **options))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        failures = visitor.page.get_by_test_id("stException").count()
        visitor.page.context.close()
        assert not failures
        assert visitor.foreign_requests == []
