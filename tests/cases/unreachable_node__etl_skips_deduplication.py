"""Etl skips deduplication."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    source: str
    rows: list[str]
    loaded: int


def extract(state: State):
    return {"rows": state["source"].split(",")}


def deduplicate(state: State):
    return {"rows": sorted(set(state["rows"]))}


def load(state: State):
    return {"loaded": len(state["rows"])}


builder = StateGraph(State)
builder.add_node("extract", extract)
builder.add_node("load", load)
builder.add_node("deduplicate", deduplicate)
builder.add_edge(START, "extract")
builder.add_edge("extract", "load")
builder.add_edge("load", END)
builder.add_edge("deduplicate", "load")
graph = builder.compile()
