"""Early return adds no warning."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    warnings: Annotated[list[str], operator.add]
    quantity: int


def warn(text):
    return {"warnings": [text]}


def check(state: State):
    if state["quantity"] < 100 or "bulk order" in state["warnings"]:
        return {"warnings": []}
    return warn("bulk order")


builder = StateGraph(State)
builder.add_node("check", check)
builder.add_edge(START, "check")
builder.add_edge("check", END)
graph = builder.compile()
