"""Collect sources."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def unique(old, new):
    return list(dict.fromkeys([*old, *new]))


class Sources(TypedDict):
    urls: Annotated[list[str], unique]


inner = StateGraph(Sources)
inner.add_node("find", lambda s: {"urls": ["c"]})
inner.add_edge(START, "find")
builder = StateGraph(Sources)
builder.add_node("research", inner.compile())
builder.add_edge(START, "research")
graph = builder.compile()
