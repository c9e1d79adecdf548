"""`graphstep export`: write a run or a graph as a file to share."""

import sys
from pathlib import Path
from typing import Any

import click

from graphstep.cli.exits import CANCELLED, CannotStart
from graphstep.cli.options import TARGET_HELP, Request, request_options

_OF_A_RUN = (".html", ".csv")


@click.command(epilog=TARGET_HELP)
@request_options
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="The file to write.",
)
def export(output: Path, **request: Any) -> None:
    """Write a replay, a drawing or a table, with secrets hidden.

    FILE's suffix chooses: .html is the offline replay, .csv the steps and keys, and .svg, .png, .dot,
    .mmd and .txt the graph. For a drawing, the graph runs only when it is given --input.
    """
    from graphstep.cli.outcomes import outcome_of
    from graphstep.trace.redaction import redacted
    from graphstep.view import export as formats

    suffix = output.suffix.lower()
    # Before the run, which may cost money.
    if suffix not in formats.SUFFIXES:
        raise CannotStart(
            f"Cannot write {output}. Its name must end in one of {', '.join(formats.SUFFIXES)}."
        )
    if not output.parent.is_dir():
        raise CannotStart(f"Cannot write {output}: there is no folder {output.parent}.")

    outcome = outcome_of(Request(**request), use_own_input=suffix in _OF_A_RUN)
    trace = redacted(outcome.trace)
    content = formats.export(trace, suffix)
    try:
        output.write_bytes(content)
    except OSError as error:
        raise CannotStart(f"Cannot write {output}: {error.strerror}.") from None
    notes = [f"Wrote {output}."]
    if trace.hidden:
        notes.append(f"Secrets hidden: {trace.hidden}.")
    if trace.status == "not-run" and suffix in _OF_A_RUN:
        notes.append(f"The graph was not run{'; give --input to run it' if outcome.from_code else ''}.")
    elif trace.status not in ("completed", "not-run"):
        notes.append(outcome.error or f"The run's status is {trace.status}.")
    click.echo(" ".join(notes), err=True)
    if outcome.cancelled:
        sys.exit(CANCELLED)
