"""Open a saved trace. Imports neither LangGraph nor anything that the file names."""

from os import PathLike

from graphstep.rules import judge
from graphstep.trace.file.reader import read_trace
from graphstep.trace.trace import Trace


def load(source: str | PathLike[str] | bytes) -> Trace:
    """The trace in a `*.graphstep` file, or in its bytes, with the findings of today's rules."""
    trace = read_trace(source)
    judge(trace)
    return trace
