"""The wheel holds the whole app, and runs outside the checkout."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]


def test_the_app_runs_from_a_wheel(tmp_path, launch, debug):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if "__pycache__" in name]
        wheel.extractall(installed := tmp_path / "site-packages")

    where = "import graphstep.paths as paths; print(paths.APP_FOLDER)"
    environment = {"PYTHONPATH": str(installed)}
    assert subprocess.check_output([sys.executable, "-c", where], env=environment, text=True).startswith(
        str(installed)
    )
    server = launch("graphstep", "--no-browser", "--port", "0", env=environment)
    debug.visit(server.url(sample="faults/dropped_key_broken", step=1))
    expect(debug.player).to_contain_text("dropped_key_broken.py:")
    debug.page.goto(server.url("learn"))
    expect(debug.player.first).to_be_visible()
