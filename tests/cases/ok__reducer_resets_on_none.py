"""Reducer resets on none."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def add_or_reset(old, new):
    return [] if new is None else old + new


class State(TypedDict):
    topic: str
    notes: Annotated[list[str], add_or_reset]
    digest: str


def research(state: State):
    return {"notes": ["a", "b"]}


def digest(state: State):
    return {"digest": "".join(state["notes"]), "notes": None}


builder = StateGraph(State)
builder.add_node("research", research)
builder.add_node("digest", digest)
builder.add_edge(START, "research")
builder.add_edge("research", "digest")
builder.add_edge("digest", END)
graph = builder.compile()
