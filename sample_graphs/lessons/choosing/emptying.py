"""An empty update"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    cart: Annotated[list, operator.add]


def clear(state: State):
    return {"cart": []}


builder = StateGraph(State)
builder.add_node(clear)
builder.add_edge(START, "clear")
builder.add_edge("clear", END)
graph = builder.compile()

INPUT = {"cart": ["tea", "jam"]}
