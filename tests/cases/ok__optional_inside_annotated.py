"""Collect flags."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def merge(old, new):
    return (old or []) + (new or [])


class Post(TypedDict):
    flags: Annotated[list[str] | None, "raised so far", merge]


builder = StateGraph(Post)
builder.add_sequence([("caps", lambda s: {"flags": ["caps"]}), ("links", lambda s: {"flags": ["link"]})])
builder.add_edge(START, "caps")
graph = builder.compile()
