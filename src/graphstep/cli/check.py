"""`graphstep check`: report a run's faults in the terminal, or as JSON."""

import os
import sys
from pathlib import Path
from typing import Any, NoReturn

import click

from graphstep.cli.exits import CANCELLED, CannotStart
from graphstep.cli.options import TARGET_HELP, Request, request_options


@click.command(epilog=TARGET_HELP)
@request_options
@click.option(
    "--format", "style", type=click.Choice(["text", "json"]), default="text", help="The report's form."
)
@click.option(
    "--save", metavar="FILE", type=click.Path(path_type=Path), help="Write the trace, as the run goes."
)
@click.option("--show-secrets", is_flag=True, help="Print the output and findings without hiding secrets.")
def check(style: str, save: Path | None, show_secrets: bool, **request: Any) -> NoReturn:
    """Run a graph once and report its faults.

    Exits with 0 when there is no error or warning, 1 when there is any, and 2 when the graph could not
    be loaded or started. Given a folder of traces, it reports on each.
    """
    asked = Request(**request)
    if style == "text" and not save and (paths := _traces_in(asked.target)):
        sys.exit(_check_each(paths, asked, redact=not show_secrets))
    sys.exit(_check(asked, style, save, redact=not show_secrets))


def _traces_in(target: str) -> list[str]:
    if not os.path.isdir(target):  # noqa: PTH112 (pathlib's raises for a name that is too long)
        return []
    from graphstep.loader.discover import find_targets, find_traces

    traces = find_traces(Path(target))
    return traces if traces and not find_targets(target) else []


def _check_each(paths: list[str], request: Request, *, redact: bool) -> int:
    """The worst of their exit codes. A damaged file does not hide the others."""
    codes = []
    for path in paths:
        click.echo(f"==> {click.format_filename(path)} <==")
        try:
            codes.append(_check(request._replace(target=path), "text", None, redact=redact))
        except CannotStart as refusal:
            refusal.show()
            codes.append(refusal.exit_code)
        click.echo()
    click.echo(f"{codes.count(0)} of {len(codes)} passed the check.")
    return max(codes)


def _check(request: Request, style: str, save: Path | None, *, redact: bool) -> int:
    """Print the report, and return the exit code."""
    from graphstep.worker.process import start_early

    if request.is_surely_code:
        start_early()

    from graphstep.cli.outcomes import outcome_of

    try:
        trace, error, cancelled, from_code = outcome_of(request, save_to=save)
    except CannotStart as refusal:
        if style == "text":
            raise
        blank: dict[str, Any] = {"status": "not-loaded", "output": None, "findings": []}
        _print_json(blank | {"error": refusal.message} | refusal.details)
        return refusal.exit_code

    from graphstep.report import as_json, as_text

    if style == "json":
        _print_json(as_json(trace, redact=redact) | ({"error": error} if error else {}))
    else:
        color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        text = as_text(trace, color, redact=redact, from_code=from_code)
        encoding = sys.stdout.encoding or "utf-8"
        click.echo(text.encode(encoding, "backslashreplace").decode(encoding))
        if error:
            click.echo(f"Error: {error}", err=True)
    failed = error or trace.status == "failed" or any(finding.fails_check for finding in trace.findings)
    return CANCELLED if cancelled else int(bool(failed))


def _print_json(report: dict[str, Any]) -> None:
    import json

    click.echo(json.dumps(report, indent=2))
