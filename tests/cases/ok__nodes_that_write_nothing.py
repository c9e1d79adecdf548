"""Observe a run."""

import logging
from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict):
    value: int


def observe(state: State) -> None:
    logging.getLogger(__name__).debug("value is %s", state["value"])


builder = StateGraph(State)
builder.add_sequence(
    [
        observe,
        ("idle", lambda s: {}),
        ("wait", lambda s: Command()),
        ("bump", lambda s: {"value": s["value"] + 1}),
    ]
)
builder.add_edge(START, "observe")
graph = builder.compile()
