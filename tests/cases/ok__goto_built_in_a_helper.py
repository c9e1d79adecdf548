"""Dispatch by kind."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class File(TypedDict, total=False):
    kind: str
    reader: str


def hand_to(kind):
    return Command(goto=f"read_{kind}")


builder = StateGraph(File)
builder.add_node("dispatch", lambda s: hand_to(s["kind"]))
builder.add_edge(START, "dispatch")
builder.add_node("read_pdf", lambda s: {"reader": "pdf"})
builder.add_node("read_csv", lambda s: {"reader": "csv"})
graph = builder.compile()
