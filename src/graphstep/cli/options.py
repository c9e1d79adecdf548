"""The options that say which run a command works on."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

TARGET_HELP = (
    "TARGET is file.py, file.py:name, package.module:name, a notebook, a langgraph.json or its folder, "
    "a saved trace, or a checkpointer's SQLite file or Postgres URL. "
    "X is inline JSON, or the path of a JSON or YAML file."
)


class Request(NamedTuple):
    """As the user typed it."""

    target: str
    input: str | None
    config: str | None
    context: str | None
    resume: tuple[str, ...]
    thread: str | None
    checkpoint: str | None
    graph: str | None
    after: str | None

    @property
    def is_surely_code(self) -> bool:
        parts = (self.target, self.target.rpartition(":")[0])
        return any(part.lower().endswith((".py", ".ipynb", ".json")) for part in parts)


def request_options(command: F) -> F:
    """Gives the command a keyword argument for each field of `Request`."""
    options = [
        click.argument("target"),
        click.option("--input", metavar="X", help="The graph's input. By default, the file's own."),
        click.option("--config", metavar="X", help="The run's config."),
        click.option("--context", metavar="X", help="The run's context."),
        click.option(
            "--resume", metavar="X", multiple=True, help="Answer one interrupt, in text or X. Repeatable."
        ),
        click.option("--thread", metavar="ID", help="The database's thread. Without it, they are listed."),
        click.option("--checkpoint", metavar="ID", help="Read the thread up to this checkpoint."),
        click.option("--graph", metavar="TARGET", help="The code that ran the thread."),
        click.option("--after", metavar="ID", help="List the threads that follow this one."),
    ]
    for option in reversed(options):
        command = option(command)
    return command
