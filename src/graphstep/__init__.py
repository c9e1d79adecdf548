"""A visual debugger for LangGraph that finds the bugs it keeps silent."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from graphstep.api import arecord, record, watch
    from graphstep.saved import load
    from graphstep.trace.finding import Finding
    from graphstep.trace.trace import Trace

__all__ = ["Finding", "Trace", "arecord", "load", "record", "watch"]

# Imported on first use, so that the command line and the pytest plugin start without LangGraph.
_HOMES = {
    "Finding": "graphstep.trace.finding",
    "Trace": "graphstep.trace.trace",
    "arecord": "graphstep.api",
    "load": "graphstep.saved",
    "record": "graphstep.api",
    "watch": "graphstep.api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'graphstep' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
