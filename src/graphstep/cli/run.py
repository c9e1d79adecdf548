"""`graphstep run`: run a script as Python would, and record every graph run in it."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

_PYTHON = [sys.executable, "-P", "-m"]


@click.command(context_settings={"allow_interspersed_args": False})
@click.option(
    "--save",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Write one trace a run into this folder, and exit with the script.",
)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The app's port.")
@click.option("--no-browser", is_flag=True, help="Print the app's link without opening it.")
@click.option("-m", "is_module", is_flag=True, help="SCRIPT is a module, as with python -m.")
@click.argument("script")
@click.argument("args", nargs=-1, type=click.UNPROCESSED)
def run(
    save: Path | None, port: int | None, no_browser: bool, is_module: bool, script: str, args: tuple[str, ...]
) -> NoReturn:
    """Run a script as python would, and record every graph run in it.

    The app lists the runs as they arrive, and stays up after the script ends. Everything after SCRIPT
    is the script's own.
    """
    if not is_module and not Path(script).exists():
        raise click.UsageError(f"There is no file {script} (looked in {Path.cwd()}).")
    program = ["module" if is_module else "file", script, *args]
    if save is None:
        _run_beside_app(program, port, open_browser=not no_browser)
    try:
        save.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.UsageError(f"Cannot save traces in {save}: {error.strerror}.") from None
    command = _recorded(save, program, kept=True)
    if sys.platform != "win32":  # the script takes over this process, with its signals and exit status
        os.execv(sys.executable, command)
    sys.exit(_call(command))


def _recorded(folder: Path, program: list[str], *, kept: bool) -> list[str]:
    return [*_PYTHON, "graphstep.cli.script", str(folder), "kept" if kept else "", *program]


def _call(command: list[str]) -> int:
    import subprocess

    # Ctrl-C is the script's to handle. Unlike SIG_IGN, a handler is not inherited.
    before = signal.signal(signal.SIGINT, lambda *_: None)
    script = subprocess.Popen(command)
    try:
        status = script.wait()
    finally:
        script.terminate()
        signal.signal(signal.SIGINT, before)
    return status if status >= 0 else 128 - status


def _run_beside_app(program: list[str], port: int | None, *, open_browser: bool) -> NoReturn:
    import subprocess
    import tempfile

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    with tempfile.TemporaryDirectory(prefix="graphstep-", ignore_cleanup_errors=True) as folder:
        settings = [folder, "" if port is None else str(port), "open" if open_browser else ""]
        # Leaving the block closes the app's standard input, which ends it.
        with subprocess.Popen(
            [*_PYTHON, "graphstep.cli.companion", *settings],
            stdin=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        ) as app:
            status = _call(_recorded(Path(folder), program, kept=False))
            if app.poll() is None:
                with suppress(KeyboardInterrupt):
                    click.echo(
                        f"The script ended with status {status}. The app stays up until Ctrl-C.", err=True
                    )
                    _close_unfinished(Path(folder))
                    app.wait()
    sys.exit(status)


def _close_unfinished(folder: Path) -> None:
    """A run that the script's end cut short has no ending in its file, so the app takes it for running."""
    from graphstep.trace.file.lines import SUFFIX, TraceFileError
    from graphstep.trace.file.reader import read_trace

    for path in sorted(folder.glob(f"*{SUFFIX}"), reverse=True):
        with suppress(TraceFileError, OSError):
            if (trace := read_trace(path)).status == "stopped":
                trace.save(path)
