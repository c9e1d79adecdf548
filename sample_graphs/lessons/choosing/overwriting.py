"""Overwrite"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Overwrite


class State(TypedDict):
    cart: Annotated[list, operator.add]


def clear(state: State):
    return {"cart": Overwrite([])}


builder = StateGraph(State)
builder.add_node(clear)
builder.add_edge(START, "clear")
builder.add_edge("clear", END)
graph = builder.compile()

INPUT = {"cart": ["tea", "jam"]}
