"""Sends returned by a node."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict):
    topics: list[str]
    jokes: Annotated[list[str], operator.add]


def dispatch(state: State):
    return [Send("joke", {"topic": t}) for t in state["topics"]]


def joke(state: dict):
    return {"jokes": [state["topic"]]}


builder = StateGraph(State)
builder.add_node("dispatch", dispatch)
builder.add_node("joke", joke)
builder.add_edge(START, "dispatch")
builder.add_edge("dispatch", "joke")
builder.add_edge("joke", END)
graph = builder.compile()
