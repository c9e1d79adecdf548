"""Track a record."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def highest(old, new):
    return max(old, new)


class Record(TypedDict):
    best: Annotated[int, highest]
    score: int


builder = StateGraph(Record)
builder.add_node("compare", lambda s: {"best": max(s["best"], s["score"])})
builder.add_edge(START, "compare")
graph = builder.compile()
