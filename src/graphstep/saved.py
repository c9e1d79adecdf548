"""Recognise and open a saved trace. Imports neither LangGraph nor anything that the file names."""

from contextlib import suppress
from os import PathLike
from os.path import expanduser
from pathlib import Path

from graphstep.trace.file.lines import SUFFIX
from graphstep.trace.file.reader import read_trace
from graphstep.trace.trace import Trace

_OPENING = b'{"graphstep":'


def load(source: str | PathLike[str] | bytes) -> Trace:
    """The trace in a `*.graphstep` file, or in its bytes, with the findings of today's rules."""
    from graphstep.rules import judge  # late, so that commands start their worker first

    trace = read_trace(source)
    judge(trace)
    return trace


def trace_path(target: str) -> Path | None:
    """The file that a TARGET names, when its name or its content says that it is a trace."""
    path = Path(expanduser(target))  # noqa: PTH111 (pathlib's raises for an unknown ~name)
    return path if target.lower().endswith(SUFFIX) or holds_trace(path) else None


def holds_trace(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return _OPENING in file.read(len(_OPENING) + 3)  # after a byte-order mark
    return False
