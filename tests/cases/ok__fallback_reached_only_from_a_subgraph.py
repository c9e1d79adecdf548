"""Fallback reached only from a subgraph."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class State(TypedDict):
    text: str
    outcome: str


def attempt(state: State):
    if not state["text"]:
        return Command(goto="fallback", graph=Command.PARENT)
    return {"outcome": "done"}


worker_builder = StateGraph(State)
worker_builder.add_node("attempt", attempt)
worker_builder.add_edge(START, "attempt")
worker_builder.add_edge("attempt", END)
worker = worker_builder.compile()


def fallback(state: State):
    return {"outcome": "asked a person"}


builder = StateGraph(State)
builder.add_node("worker", worker)
builder.add_node("fallback", fallback)
builder.add_edge(START, "worker")
builder.add_edge("worker", END)
builder.add_edge("fallback", END)
graph = builder.compile()
