"""The names that LangGraph reserves for its own channels and writes. Checkpoints store them as they are."""

from graphstep.trace.topology import ROOT

TRIGGER = "branch:to:"  # and then the node that it starts
JOIN = "join:"  # and then "a+b:c", for the edge from both a and b to c
SENDS = "__pregel_tasks"
INPUT = "__input__"
INTERRUPT = "__interrupt__"
RESUME = "__resume__"
RETURN = "__return__"  # what a @task returned
ERROR = "__error__"
HANDLED = "__error_source_node__"  # beside an error that goes to the node's handler
OVERWRITE = "__overwrite__"  # the only key of a dict that stands for `Overwrite`


def is_key(channel: str) -> bool:
    """Whether a channel is part of the state, and not of LangGraph's own workings."""
    own = channel.startswith(("branch:", JOIN, "start:", "__pregel_")) or channel[:2] == channel[-2:] == "__"
    return channel == ROOT or not own


def join_of(channel: str) -> tuple[list[str], str]:
    """A join's sources and target."""
    sources, _, target = channel.removeprefix(JOIN).rpartition(":")
    return sources.split("+"), target
