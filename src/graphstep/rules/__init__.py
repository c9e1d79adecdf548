"""The rules: each judges the evidence in a trace."""

from graphstep.trace.trace import Trace


def judge(trace: Trace) -> None:
    """Set `trace.findings`."""
