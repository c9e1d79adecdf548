"""Fixtures that start the real `graphstep` command."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import expect

SCRIPTS = Path(sys.executable).parent

expect.set_options(timeout=30_000)  # a busy machine is slow to start a worker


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
    """Start a command of the test's own in `tmp_path`, such as launch("graphstep", "a.py", "--no-browser")."""
    with ExitStack() as servers:
        yield lambda *command, env=None: servers.enter_context(serving(command, tmp_path, env))
