"""`graphstep [TARGET]`: start the app."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphstep.cli.exits import CannotStart

if TYPE_CHECKING:
    from graphstep.ui.runs import RecentRun


@click.command()
@click.argument("target", required=False)
@click.option("--input", metavar="X", help="Run at once on this input: JSON, or a JSON or YAML file.")
@click.option("--config", metavar="X", help="The run's config, given like the input.")
@click.option("--context", metavar="X", help="The run's context, given like the input.")
@click.option("--thread", metavar="ID", help="The thread to replay, when TARGET is a database.")
@click.option("--graph", metavar="TARGET", help="The code of the graph that ran the thread.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default, the first free one from 8501.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def app(
    target: str | None,
    thread: str | None,
    graph: str | None,
    port: int | None,
    no_browser: bool,
    **documents: str | None,
) -> None:
    """Open TARGET in the app, or a sample when there is none."""
    from graphstep.documents import read_option
    from graphstep.ui.launch import LAUNCH
    from graphstep.ui.opening import OPENING_ERRORS

    try:
        given = {name: read_option(text, f"--{name}") for name, text in documents.items() if text is not None}
        LAUNCH.first_run = _first_run(target, given, thread, graph)
    except OPENING_ERRORS as error:
        raise CannotStart(str(error)) from None
    serve(traces_folder=None, port=port, open_browser=not no_browser)


def serve(*, traces_folder: Path | None, port: int | None, open_browser: bool) -> None:
    """Serve the app until Ctrl-C. It lists the traces that appear in `traces_folder`."""
    with suppress(KeyboardInterrupt):
        from graphstep.ui.launch import LAUNCH
        from graphstep.ui.server import run_server

        LAUNCH.traces_folder, LAUNCH.open_browser = traces_folder, open_browser
        run_server(port)


def _first_run(
    target: str | None, given: dict[str, Any], thread: str | None, graph: str | None
) -> "RecentRun":
    """Start it before Streamlit is imported, so that the worker and the server get ready together."""
    from graphstep.documents import checked_config
    from graphstep.stored import list_branches, list_threads
    from graphstep.ui.opening import open_subject, open_thread
    from graphstep.ui.recorded import DEFAULT_SAMPLE, start_sample
    from graphstep.ui.subjects import target_subject
    from graphstep.worker.client import warm_up
    from graphstep.worker.messages import Call

    subject = target_subject(target) if target is not None else None
    kind = subject.kind if subject else None
    if given and kind != "code":
        raise CannotStart(f"--{next(iter(given))} needs a TARGET that is a graph's code.")
    if (thread or graph) and kind != "database":
        raise CannotStart("--thread and --graph need a TARGET that is a SQLite file or a Postgres URL.")
    if graph and not thread:
        raise CannotStart("--graph needs --thread.")
    checked_config(given.get("config"), "--config")

    warm_up()
    if not subject:
        return start_sample(DEFAULT_SAMPLE)
    if thread:
        list_branches(str(subject.source), thread)  # refuses a thread that is not there
        return open_thread(subject, thread, graph)
    if kind == "database":
        list_threads(str(subject.source), limit=1)
    if "input" in given:
        return open_subject(subject, Call(**given))
    return open_subject(subject, suggested=given)
