"""Count letters."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Text(TypedDict, total=False):
    text: str
    length: int


inner = StateGraph(Text)
inner.add_node("count", lambda s: {"length", len(s["text"])})
inner.add_edge(START, "count")
builder = StateGraph(Text)
builder.add_node("stats", inner.compile())
builder.add_edge(START, "stats")
graph = builder.compile()
