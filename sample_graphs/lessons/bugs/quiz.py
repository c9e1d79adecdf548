"""A quiz with two faults"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    marks: Annotated[list, operator.add]
    total: int


def add_bonus(state: State):
    return {"marks": [*state["marks"], 1]}


def add_up(state: State):
    state["total"] = sum(state["marks"])


builder = StateGraph(State)
builder.add_sequence([add_bonus, add_up])
builder.add_edge(START, "add_bonus")
builder.add_edge("add_up", END)
graph = builder.compile()

INPUT = {"marks": [3, 4], "total": 0}
