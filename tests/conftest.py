"""What all the tests share, which is mostly a real browser."""

import os
import shutil
import signal
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

pytest_plugins = ["app_fixtures"]

LOOPBACK = {"127.0.0.1", "localhost", "::1"}


def pytest_configure():
    """A shell's background job ignores SIGINT, and would pass that on to the commands that get a Ctrl-C."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


# Playwright keeps an event loop running while it is open, which would break the tests that start their own.
@pytest.fixture(scope="module")
def browser():
    """Chromium. Without one the tests fail, so that a missing browser never passes for green."""
    path = (
        os.environ.get("GRAPHSTEP_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A laptop-sized page. A script error, or a request that would leave the machine, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    problems = []

    def is_foreign(url):
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and parts.hostname not in LOOPBACK

    def refuse(route):
        problems.append(f"Request to {route.request.url}")
        route.abort()

    context.route(is_foreign, refuse)
    context.on("weberror", lambda error: problems.append(f"Script error: {error.error}"))
    yield context.new_page()
    context.close()
    assert not problems
