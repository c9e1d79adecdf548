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
    be loaded or started.
    """
    from graphstep.worker.process import start_early

    if Request(**request).is_surely_code:
        start_early()

    from graphstep.cli.outcomes import outcome_of

    try:
        trace, error, cancelled = outcome_of(Request(**request), save_to=save)
    except CannotStart as refusal:
        if style == "text":
            raise
        blank: dict[str, Any] = {"status": "not-loaded", "output": None, "findings": []}
        _print_json(blank | {"error": refusal.message} | refusal.details)
        sys.exit(refusal.exit_code)

    from graphstep.report import as_json, as_text

    if style == "json":
        _print_json(as_json(trace, redact=not show_secrets) | ({"error": error} if error else {}))
    else:
        color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        text = as_text(trace, color, redact=not show_secrets)
        encoding = sys.stdout.encoding or "utf-8"
        click.echo(text.encode(encoding, "backslashreplace").decode(encoding))
        if error:
            click.echo(f"Error: {error}", err=True)
    failed = error or trace.status == "failed" or any(finding.fails_check for finding in trace.findings)
    sys.exit(CANCELLED if cancelled else int(bool(failed)))


def _print_json(report: dict[str, Any]) -> None:
    import json

    click.echo(json.dumps(report, indent=2))
