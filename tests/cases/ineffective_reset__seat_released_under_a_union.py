"""Seat released under a union."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    cancelled: str
    locked: Annotated[set[str], operator.or_]


def hold(state: State):
    return {"locked": {"A1", "A2", "A3"}}


def release(state: State):
    return {"locked": state["locked"] - {state["cancelled"]}}


builder = StateGraph(State)
builder.add_node("hold", hold)
builder.add_node("release", release)
builder.add_edge(START, "hold")
builder.add_edge("hold", "release")
builder.add_edge("release", END)
graph = builder.compile()
