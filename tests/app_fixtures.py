"""Fixtures that start the real `graphstep` command."""

import os
import re
import signal
import subprocess
import sys
import textwrap
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import expect

SCRIPTS = Path(sys.executable).parent

expect.set_options(timeout=20_000)  # a busy machine is slow to start a worker


@dataclass
class Server:
    process: subprocess.Popen
    link: str  # with the token
    folder: Path  # its working directory

    @property
    def address(self):
        """Without the token, and with no slash at its end."""
        return self.link.partition("/?")[0]

    def url(self, page="", **query):
        """The link to a page, with the token."""
        extra = "".join(f"&{name}={value}" for name, value in query.items())
        return self.link.replace("/?", f"/{page}?") + extra


@contextmanager
def serving(command, folder, env=None):
    process = subprocess.Popen(
        [SCRIPTS / command[0], *command[1:]],
        cwd=folder,
        env=os.environ | (env or {}),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    with process:
        try:
            link = next((line.strip() for line in process.stdout if line.startswith("http://")), None)
            assert link, "The command ended without printing a link."
            yield Server(process, link, folder)
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(20)
            finally:
                process.kill()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`graphstep` with no target, in an empty folder. All tests share it, and so do their runs."""
    with serving(["graphstep", "--no-browser", "--port", "0"], tmp_path_factory.mktemp("project")) as started:
        yield started


@pytest.fixture
def launch(tmp_path):
    """Start a command in `tmp_path`, such as launch("graphstep", "a.py", "--no-browser")."""
    with ExitStack() as servers:
        yield lambda *command, env=None: servers.enter_context(serving(command, tmp_path, env))


class DebugPage:
    """The Debug page in one tab, as a user sees it."""

    def __init__(self, page):
        self.page = page
        self.player = page.get_by_test_id("player")
        self.sidebar = page.get_by_test_id("stSidebar")
        self.heading = page.locator(".gs-heading")
        self.alert = page.locator(".gs-problem")
        self.held = page.locator(".st-key-held")

    def visit(self, url):
        self.page.goto(url)
        expect(self.heading).to_be_visible()
        return self

    def button(self, name):
        """By its text, which may follow an icon's name."""
        return self.page.get_by_role("button", name=re.compile(rf"^([a-z_]+ (icon )?)?{re.escape(name)}$"))

    def press(self, name):
        self.button(name).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).and_(
            self.page.locator("input:visible, textarea:visible")
        )

    def choose(self, label, option):
        # A section that is still unfolding scrolls, and scrolling closes the list.
        self.field(label).wait_for()
        self.page.wait_for_function("!document.querySelector('details[style*=overflow]')")
        self.field(label).click()
        self.field(label).fill(option)
        self.page.get_by_role("option").filter(has_text=option).first.click()

    def open(self, target):
        self.press("Open your own")
        self.field("A file, folder, module or database").fill(str(target))
        self.press("Load")

    def run(self, button="Run"):
        """Press a button that starts a run, and wait until the page shows that run."""
        address = self.page.url
        self.press(button)
        expect(self.page).not_to_have_url(address)
        self.painted()

    def painted(self):
        expect(self.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")

    def expect_status(self, status):
        expect(self.heading.locator(".gs-badge").first).to_have_text(status)

    def expect_step(self, step):
        expect(self.player).to_have_attribute("data-step", str(step))

    def go_to(self, step):
        """`step` is a number, or -1 for the last."""
        self.painted()
        self.player.locator(".timeline .dot, .timeline .flag").first.wait_for()
        self.player.get_by_text(re.compile(r"^Step \d")).click()
        for key in ["End"] if step == -1 else ["Home", *["ArrowRight"] * step]:
            self.page.keyboard.press(key)

    def row(self, key):
        """A key's row in the merge table."""
        return self.player.locator(f'[data-key="{key}"]').first

    def expect_final(self, key, text):
        self.expect_status("completed")
        self.go_to(-1)
        expect(self.row(key)).to_contain_text(text)


@pytest.fixture
def debug(page):
    return DebugPage(page)


@pytest.fixture
def new_tab(page):
    """Opens another tab of the same browser."""
    return lambda: DebugPage(page.context.new_page())


@pytest.fixture
def stranger(browser):
    """A tab of another browser, which has no token."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        yield DebugPage(context.new_page())


@pytest.fixture
def graph_file(tmp_path):
    """Writes a graph of one state, whose nodes run in a row, and returns its path."""

    def write(nodes, keys="text: str; result: str", name="flow.py", ending=""):
        nodes = textwrap.dedent(nodes)
        names = re.findall(r"^def (\w+)\(state", nodes, re.MULTILINE)
        source = GRAPH.format(keys=keys, nodes=nodes, names=", ".join(names), first=names[0], ending=ending)
        (tmp_path / name).write_text(source, encoding="utf-8")
        return tmp_path / name

    return write


GRAPH = """\
import os, pathlib, time
from typing import *
from langgraph.graph import START, StateGraph

class State(TypedDict, total=False):
    {keys}
{nodes}
builder = StateGraph(State).add_sequence([{names}]).add_edge(START, "{first}")
graph = builder.compile()
{ending}
"""
