"""Retry counter set to zero."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    item: int
    failures: Annotated[int, operator.add]
    note: str


def next_item(state: State):
    return {"item": state["item"] + 1, "note": f"skipped after {state['failures']} failures", "failures": 0}


def attempt(state: State):
    return {"note": "gave up at once" if state["failures"] >= 2 else "processed"}


builder = StateGraph(State)
builder.add_node("next_item", next_item)
builder.add_node("attempt", attempt)
builder.add_edge(START, "next_item")
builder.add_edge("next_item", "attempt")
builder.add_edge("attempt", END)
graph = builder.compile()
