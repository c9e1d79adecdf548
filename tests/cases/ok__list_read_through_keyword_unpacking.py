"""Expand abbreviations."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Address(TypedDict):
    words: list[str]
    style: str


def expand(words, **_):
    return [{"st": "street", "rd": "road"}[word] for word in words]


builder = StateGraph(Address)
builder.add_node("expand", lambda s: {"words": expand(**s)})
builder.add_edge(START, "expand")
graph = builder.compile()
