"""Error list starts empty in the result."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    raw: str
    errors: Annotated[list[str], operator.add]
    value: int
    degraded: bool


def parse(state: State):
    result = {"errors": [], "degraded": bool(state["errors"])}
    try:
        result["value"] = int(state["raw"])
    except ValueError as problem:
        result["errors"].append(str(problem))
    return result


builder = StateGraph(State)
builder.add_node("parse", parse)
builder.add_edge(START, "parse")
builder.add_edge("parse", END)
graph = builder.compile()
