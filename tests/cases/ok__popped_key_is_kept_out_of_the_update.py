"""Popped key is kept out of the update."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    log: Annotated[list[str], operator.add]
    seen: int


def shout(state: State):
    history = state.pop("log")
    return {**state, "text": state["text"].upper(), "seen": len(history)}


builder = StateGraph(State)
builder.add_node("shout", shout)
builder.add_edge(START, "shout")
builder.add_edge("shout", END)
graph = builder.compile()
