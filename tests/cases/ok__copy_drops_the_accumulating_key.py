"""Copy drops the accumulating key."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    log: Annotated[list[str], operator.add]


def strip(state: State):
    updated = state.copy()
    updated["text"] = state["text"].strip()
    updated["log"] = ["stripped"]
    return updated


def shout(state: State):
    state["text"] = state["text"].upper()
    state["log"] = ["shouted"]
    return state


builder = StateGraph(State)
builder.add_node("strip", strip)
builder.add_node("shout", shout)
builder.add_edge(START, "strip")
builder.add_edge("strip", "shout")
builder.add_edge("shout", END)
graph = builder.compile()
