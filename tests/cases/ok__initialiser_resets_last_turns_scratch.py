"""Initialiser resets last turns scratch."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    sources: list[str]
    scores: dict[str, int]
    log: Annotated[list[str], operator.add]


def initialise(state: State):
    return {"sources": [], "scores": {}, "log": []}


def search(state: State):
    return {"sources": [state["question"]], "scores": {state["question"]: 2}, "log": ["searched"]}


builder = StateGraph(State)
builder.add_node("initialise", initialise)
builder.add_node("search", search)
builder.add_edge(START, "initialise")
builder.add_edge("initialise", "search")
builder.add_edge("search", END)
graph = builder.compile()
