"""A graph inside a graph"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    log: Annotated[list, operator.add]


def wash(state: State):
    return {"log": ["washed"]}


inner = StateGraph(State).add_node(wash)
laundry = inner.add_edge(START, "wash").compile()

builder = StateGraph(State)
builder.add_node("laundry", laundry)
builder.add_edge(START, "laundry")
builder.add_edge("laundry", END)
graph = builder.compile()

INPUT = {"log": ["sorted"]}
