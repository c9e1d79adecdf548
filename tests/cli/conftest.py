import subprocess
import sys

import pytest


@pytest.fixture
def graphstep(tmp_path):
    """Run the real command in the test's folder."""

    def run(*arguments, stdin=""):
        command = [sys.executable, "-P", "-m", "graphstep", *arguments]
        return subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, text=True, timeout=120)

    return run
