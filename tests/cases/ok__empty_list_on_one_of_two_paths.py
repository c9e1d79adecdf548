"""Warn once."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Monitor(TypedDict):
    warnings: Annotated[list[str], operator.add]


def warn(state: Monitor):
    if "low disk" in state["warnings"]:
        return {"warnings": []}
    return {"warnings": ["low disk"]}


builder = StateGraph(Monitor)
builder.add_node(warn)
builder.add_edge(START, "warn")
graph = builder.compile()
