"""With a reducer"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    bag: Annotated[list, operator.add]


def add_map(state: State):
    return {"bag": ["map"]}


def add_hat(state: State):
    return {"bag": ["hat"]}


builder = StateGraph(State)
builder.add_sequence([add_map, add_hat])
builder.add_edge(START, "add_map")
builder.add_edge("add_hat", END)
graph = builder.compile()

INPUT = {"bag": ["pen"]}
