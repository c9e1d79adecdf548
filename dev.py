"""Set up .venv with whatever is missing, then start the app or the tests.

python dev.py app [ARGS]     as `graphstep [ARGS]`
python dev.py test [ARGS]    as `pytest [ARGS]`, with a browser and a Postgres server at hand
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SCRIPTS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / "python"


def install(extras: str) -> None:
    stamp, wanted = SCRIPTS.parent / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing into .venv. This takes a minute or two, once.", flush=True)
    if not SCRIPTS.exists():
        venv.create(SCRIPTS.parent, with_pip=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}{extras}"], check=True)
    stamp.write_bytes(wanted)


def apt_install(package: str) -> bool:
    """Only where that needs no password, as in a container."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    commands = (["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", package])
    return all(subprocess.run(command, env=quiet, check=False).returncode == 0 for command in commands)


def provide_browser() -> None:
    found = (
        os.environ.get("GRAPHSTEP_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    if not found and not apt_install("chromium"):
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def provide_postgres() -> None:
    found = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not found and not apt_install("postgresql"):
        print("The Postgres tests will fail until PostgreSQL is installed, with its initdb on PATH.")


def main(action: str = "", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("graphstep needs Python 3.11 or later.")
    if action == "app":
        install("")
        command, folder = [PYTHON, "-m", "graphstep", *arguments], None
    elif action == "test":
        install("[dev]")
        provide_browser()
        provide_postgres()
        command, folder = (
            [PYTHON, "-m", "pytest", *(arguments or ["-q", "-n", "auto", "--maxprocesses", "4"])],
            ROOT,
        )
    else:
        sys.exit(__doc__)
    process = subprocess.Popen(command, cwd=folder)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:  # the child got it too, and is shutting down
            continue


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up failed: {error}")
