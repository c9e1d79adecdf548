"""Answer a sum."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Sum(TypedDict):
    a: int
    b: int


class Result(TypedDict):
    result: int


builder = StateGraph(Sum, output_schema=Result)
builder.add_node("add", lambda s: {"result": s["a"] + s["b"]})
builder.add_edge(START, "add")
graph = builder.compile()
