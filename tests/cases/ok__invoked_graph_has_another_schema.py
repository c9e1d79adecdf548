"""Summarise through a helper graph."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Inner(TypedDict, total=False):
    text: str
    title: str
    gist: str


class Outer(TypedDict, total=False):
    article: str
    summary: str


inner = StateGraph(Inner)
inner.add_node("shorten", lambda s: {"gist": s.get("title", "") + s["text"].split()[0]})
inner.add_edge(START, "shorten")
summariser = inner.compile()
builder = StateGraph(Outer)
builder.add_node("summarise", lambda s: {"summary": summariser.invoke({"text": s["article"]})["gist"]})
builder.add_edge(START, "summarise")
graph = builder.compile()
