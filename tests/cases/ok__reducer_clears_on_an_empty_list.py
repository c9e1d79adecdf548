"""Flush a buffer."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def add_or_clear(old, new):
    return old + new if new else []


class Writer(TypedDict, total=False):
    buffer: Annotated[list[str], add_or_clear]
    written: int


builder = StateGraph(Writer)
builder.add_node("flush", lambda s: {"written": len(s["buffer"]), "buffer": []})
builder.add_edge(START, "flush")
graph = builder.compile()
