"""Approve while packing."""

from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt


class Order(TypedDict, total=False):
    order: str
    packed: bool
    approved: bool
    shipped: bool


builder = StateGraph(Order)
builder.add_node("pack", lambda s: {"packed": True})
builder.add_edge(START, "pack")
builder.add_sequence(
    [("prepare", lambda s: None), ("approve", lambda s: {"approved": bool(interrupt("Ship?"))})]
)
builder.add_node("ship", lambda s: {"shipped": s["approved"]})
builder.add_edge(START, "prepare")
builder.add_edge(["pack", "approve"], "ship")
graph = builder.compile(checkpointer=InMemorySaver())
