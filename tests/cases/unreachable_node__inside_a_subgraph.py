"""Prepare an upload."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Upload(TypedDict, total=False):
    name: str
    safe: bool


inner = StateGraph(Upload)
inner.add_node("tidy", lambda s: {"name": s["name"].strip()})
inner.add_edge(START, "tidy")
inner.add_node("scan", lambda s: {"safe": not s["name"].endswith(".exe")})
inner.add_edge("scan", END)
builder = StateGraph(Upload)
builder.add_node("prepare", inner.compile())
builder.add_edge(START, "prepare")
graph = builder.compile()
