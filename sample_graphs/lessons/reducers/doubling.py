"""The old items, returned again"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    bag: Annotated[list, operator.add]


def add_map(state: State):
    return {"bag": [*state["bag"], "map"]}


builder = StateGraph(State)
builder.add_node(add_map)
builder.add_edge(START, "add_map")
builder.add_edge("add_map", END)
graph = builder.compile()

INPUT = {"bag": ["pen"]}
