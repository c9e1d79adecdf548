"""The `graphstep` command. Each subcommand is a module that is imported only when it is called."""

import os
from importlib import import_module
from typing import Any

import click

_COMMANDS = {
    "app": "Open the debugger in the browser. This is the default.",
    "check": "Run a graph once and report its faults.",
    "run": "Run a script as python would, and record its graphs.",
    "export": "Write a replay, a drawing or a table to a file.",
}
_TAKEN_AS_TARGET = "graphstep.target"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = args and args[0] in (*_COMMANDS, "--help", "-h", "--version")
        ctx.meta[_TAKEN_AS_TARGET] = "" if named or not args else args[0]
        return super().parse_args(ctx, args if named else ["app", *args])

    def invoke(self, ctx: click.Context) -> Any:
        """A bare word may be a module, so it is a misspelt command only when the rest makes no sense."""
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            from graphstep.spelling import near_miss

            word = ctx.meta[_TAKEN_AS_TARGET]
            if word.isalpha() and not os.path.exists(word):  # noqa: PTH110 (pathlib's raises for a long name)
                if meant := near_miss(word, _COMMANDS, cutoff=0.6):
                    ctx.fail(f'There is no command "{word}". Did you mean "{meant}"?')
                if type(error) is click.UsageError:  # an extra argument, and not a bad option
                    ctx.fail(f'There is no command "{word}". The commands are {", ".join(_COMMANDS)}.')
            raise

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))


@click.group(
    cls=_Commands,
    subcommand_metavar="[COMMAND] [TARGET] [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="`graphstep COMMAND --help` lists a command's options.",
)
@click.version_option(package_name="graphstep")
def main() -> None:
    """A visual debugger for LangGraph that finds the bugs it keeps silent.

    \b
      graphstep                                   open a sample
      graphstep agent.py --input '{"n": 1}'       replay your own graph
      graphstep check agent.py                    report its faults here
      graphstep run main.py                       record a whole program
    """
