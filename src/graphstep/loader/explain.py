"""Turn whatever stopped a load into a message with the cause and the user's line."""

import linecache
import re
import sys
import traceback

from langgraph.graph import StateGraph

from graphstep.loader.errors import USE_RUN, LoadError, suggestion
from graphstep.loader.session import Session, Skipped

_MAX_CALLERS = 3
_UNKNOWN_NODE = re.compile(r"unknown (?:node|target) [`']?([^`']+)")


def explain(error: BaseException, session: Session, fallback_place: str) -> LoadError:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = list(traceback.walk_tb(error.__traceback__))
    lines = [(frame.f_code.co_filename, line) for frame, line in frames]
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SyntaxError) and error.filename in session.sources:
        lines.append((error.filename, error.lineno or 1))
        cause = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, SystemExit):
        cause = _exit(error, session)
    elif isinstance(error, Skipped):
        cause = (
            f"The graph cannot be built without a line that {error.reason}, which loading skips.\n{USE_RUN}"
        )
    elif isinstance(error, KeyError) and frames and frames[-1][0].f_globals.get("__name__") == "os":
        cause = f"The environment variable {error.args[0]} is not set. Set it, or add it to an env file."
    elif isinstance(error, ModuleNotFoundError):
        cause += f". Install it for the Python that runs graphstep ({sys.executable})."
    elif isinstance(error, NameError) and error.name and frames:
        cause += "." + suggestion(error.name, frames[-1][0].f_globals)
    elif unknown := _UNKNOWN_NODE.search(str(error)):
        builders = [each for frame, _ in frames if isinstance(each := frame.f_locals.get("self"), StateGraph)]
        cause += "." + suggestion(unknown[1], builders[-1].nodes if builders else ())
        cause += _first_mention(unknown[1], lines, session)
    own = list(dict.fromkeys(each for each in reversed(lines) if each[0] in session.sources))
    places = [session.sources[file].place(line) for file, line in own]
    message = [f"{places[0] if places else fallback_place}: {cause}"]
    message += [f"    {linecache.getline(*own[0]).strip()}"] if own else []
    message += [f"  reached from {place}" for place in places[1 : 1 + _MAX_CALLERS]]
    message += [f"Before that, loading skipped {skip}." for skip in session.skips[:_MAX_CALLERS]]
    return LoadError("\n".join(message))


def _exit(error: SystemExit, session: Session) -> str:
    has_message = not isinstance(error.code, int | None)
    how = f": {error.code}" if has_message else f", with status {error.code or 0}."
    printed = "".join(session.printed).strip()[-1000:]
    return f"The script exited before it built a graph{how}" + (f" It printed:\n{printed}" if printed else "")


def _first_mention(node: str, lines: list[tuple[str, int]], session: Session) -> str:
    """LangGraph finds an unknown node in `compile()`, but the typo is in an earlier line."""
    for source in (session.sources[file] for file, _ in reversed(lines) if file in session.sources):
        for number, text in enumerate(source.text.split("\n"), start=1):
            if f'"{node}"' in text or f"'{node}'" in text:
                return f" It is named at {source.place(number)}."
    return ""
