"""Five tabs that run a graph at once, again and again: errors, and the app's memory. Linux only."""

import shutil
from pathlib import Path

from browser import IS_THERE, PLAYER, opened
from playwright.sync_api import sync_playwright
from timing import row, table

TABS, ROUNDS, REPORT_EVERY = 5, 80, 20
PROBLEMS = ".gs-problem, [data-testid=stException], [data-testid=stAlert]"


def measure(folder):
    table("runs, in five tabs", "errors", "the server's memory", "processes", "their memory")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with opened(browser, folder, "graphstep", "--no-browser") as (first, _):
            pages, errors = [first, *(first.context.new_page() for _ in range(TABS - 1))], []
            for page in pages:
                page.on("pageerror", errors.append)
                page.goto(first.url.partition("?")[0])
                page.wait_for_function(IS_THERE, arg=PLAYER)
            for finished in range(1, ROUNDS + 1):
                errors += _run_in_all(pages)
                if finished % REPORT_EVERY == 0:
                    sizes = _memory_of_processes_in(folder)
                    server, total = (f"{size / 1024:.0f} MB" for size in (max(sizes), sum(sizes)))
                    row(str(finished * TABS), str(len(errors)), server, str(len(sizes)), total)


def _run_in_all(pages):
    for page in pages:
        page.get_by_test_id("player").evaluate("player => player.dataset.old = ''")
    for page in pages:
        page.get_by_role("button", name="Run").first.dispatch_event("click")
    for page in pages:
        page.wait_for_function(IS_THERE, arg=f"{PLAYER}:not([data-old]) .timeline .flag")
    return [text for page in pages for text in page.locator(PROBLEMS).all_inner_texts()]


def _memory_of_processes_in(folder):
    """Proportional set sizes in KB, so that the pages that forked workers share are counted once."""
    sizes = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if (process / "cwd").readlink() == folder.resolve():
                sizes.append(int((process / "smaps_rollup").read_text().partition("Pss:")[2].split()[0]))
        except (OSError, IndexError):  # it has just ended, or is another user's
            continue
    return sizes
