"""Duplicated items (fixed)

`add_gift` returns only its new item. Watch the reducer add it to the other two.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    basket: Annotated[list[str], operator.add]
    count: int


def add_gift(state: State):
    return {"basket": ["bookmark"]}


def count_items(state: State):
    return {"count": len(state["basket"])}


builder = StateGraph(State)
builder.add_sequence([add_gift, count_items])
builder.add_edge(START, "add_gift")
builder.add_edge("count_items", END)
graph = builder.compile()

INPUT = {"basket": ["book", "lamp"]}
