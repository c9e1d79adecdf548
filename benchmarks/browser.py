"""The app in headless Chromium, at 1280 × 720."""

import shutil
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import subjects
from playwright.sync_api import sync_playwright
from timing import duration, row, table

SCRIPTS = Path(sys.executable).parent
BARE_PAGE = "import streamlit as st\nimport langgraph.graph\nst.write('painted')\n"
BARE_OPTIONS = [
    "--server.address=127.0.0.1",
    "--server.headless=true",
    "--browser.gatherUsageStats=false",
    "--logger.level=warning",
]

# Each key is pressed as a frame begins, and a message arrives once that frame is painted.
PRESS_KEYS = """async () => {
  const times = [];
  for (let press = 0; press < 140; press++) {
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    const key = press % 20 < 10 ? "ArrowLeft" : "ArrowRight";
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const channel = new MessageChannel();
    await new Promise((done) => { channel.port1.onmessage = done; channel.port2.postMessage(0); });
    times.push((performance.now() - started) / 1000);
  }
  return times;
}"""
IS_THERE = """(selector) => {
  const hosts = [...document.querySelectorAll(".stBidiComponent, .stBidiComponent *")];
  const roots = [document, ...hosts.map((host) => host.shadowRoot)];
  return roots.some((root) => root?.querySelector(selector)) && performance.now() - (window.clicked ?? 0);
}"""
PLAYER = "[data-testid=player]"
SEARCH = """(field) => {
  const started = performance.now();
  field.value = "99";
  field.dispatchEvent(new Event("input"));
  field.getBoundingClientRect();
  return (performance.now() - started) / 1000;
}"""


@contextmanager
def opened(browser, folder, *command):
    """A page on the link that a command prints, and when the command was started."""
    page = browser.new_context(viewport={"width": 1280, "height": 720}).new_page()
    started = time.perf_counter()
    with subprocess.Popen(
        [SCRIPTS / command[0], *command[1:]], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            page.goto(
                next(line.split()[-1] for line in server.stdout if "http://" in line), wait_until="commit"
            )
            yield page, started
        finally:
            page.context.close()
            server.kill()


def until(started, page, selector):
    """The time until an element is there. Polled in the page, at each frame, which disturbs it least."""
    page.wait_for_function(IS_THERE, arg=selector)
    return time.perf_counter() - started


def after_click(button, selector):
    """The time from a click until an element is there, by the page's own clock."""
    page = button.page
    page.evaluate("addEventListener('mouseup', (event) => (window.clicked = event.timeStamp), true)")
    button.click()
    return page.wait_for_function(IS_THERE, arg=selector).json_value() / 1000


def measure(folder):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        _start_and_switch(browser, folder)
        _stepping(browser, folder)


def _start_and_switch(browser, folder):
    (folder / "bare.py").write_text(BARE_PAGE)
    bare, ours, switches, reruns = [], [], [], []
    for _ in range(3):
        with opened(browser, folder, "streamlit", "run", "bare.py", *BARE_OPTIONS) as (page, started):
            bare.append(until(started, page, "[data-testid=stMarkdown]"))
        with opened(browser, folder, "graphstep", "--no-browser") as (page, started):
            ours.append(until(started, page, PLAYER))
            switches += [_switch(page, title, node) for title, node in SAMPLES]
            reruns += [_rerun(page) for _ in range(3)]
    table("in the app", "time")
    row("a bare Streamlit page that imports LangGraph", duration(min(bare)))
    row(
        "from the command to a painted sample",
        f"{duration(min(ours))} ({min(ours) / min(bare):.2f} times that)",
    )
    row("switching to a sample not yet run (median)", duration(statistics.median(switches)))
    row("running a small graph again (median)", duration(statistics.median(reruns)))


SAMPLES = [("Maths", "double"), ("ReAct", "tools"), ("Dropped key (broken)", "price")]


def _switch(page, title, node):
    time.sleep(1)
    field = page.get_by_test_id("stSidebar").get_by_role("combobox").first
    field.click()
    field.fill(title)
    time.sleep(0.5)
    return after_click(page.get_by_role("option").first, f"[data-node={node}]")


def _rerun(page):
    time.sleep(1)
    page.get_by_test_id("player").evaluate("player => player.dataset.old = ''")
    return after_click(
        page.get_by_role("button", name="Run").first, f"{PLAYER}:not([data-old]) .timeline .flag"
    )


def _stepping(browser, folder):
    table("trace", "opens in", "key press to paint, median", "95th percentile", "search")
    with opened(browser, folder, "graphstep", "--no-browser") as (page, started):
        until(started, page, PLAYER)
        for name, trace in subjects.traces().items():
            trace.save(path := folder / f"{len(trace.values.entries)}.graphstep")
            page.get_by_test_id("player").evaluate("player => player.dataset.old = ''")
            page.get_by_role("button", name="Open your own").click()
            page.get_by_label("A file, folder, module or database").fill(str(path))
            opening = after_click(
                page.get_by_role("button", name="Load", exact=True), f"{PLAYER}:not([data-old])"
            )
            page.locator(".gs-heading").click()
            time.sleep(1)
            page.keyboard.press("End")
            times = page.evaluate(PRESS_KEYS)
            page.keyboard.press("/")
            search = page.get_by_test_id("player").locator("input[type=search]").evaluate(SEARCH)
            row(
                name,
                *map(
                    duration,
                    [opening, statistics.median(times), statistics.quantiles(times, n=20)[-1], search],
                ),
            )
