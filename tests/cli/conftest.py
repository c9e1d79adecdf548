import subprocess
import sys

import pytest
from click.testing import CliRunner

from graphstep.cli import main
from graphstep.worker.client import warm_up


@pytest.fixture
def graphstep(tmp_path):
    """Run the real command in the test's folder."""

    def run(*arguments, stdin=""):
        command = [sys.executable, "-P", "-m", "graphstep", *arguments]
        return subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, text=True, timeout=120)

    return run


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """The command, in this process, where workers start at once."""
    warm_up()
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)
