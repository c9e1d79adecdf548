"""An invoice"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    fees: Annotated[list, operator.add]
    checked: bool
    total: int


def add_fee(state: State):
    return {"fees": [5]}


def check(state: State):
    valid = min(state["fees"]) > 0
    return {**state, "checked": valid}


def add_up(state: State):
    return {"total": sum(state["fees"])}


builder = StateGraph(State)
builder.add_sequence([add_fee, check, add_up])
builder.add_edge(START, "add_fee")
builder.add_edge("add_up", END)
graph = builder.compile()

INPUT = {"fees": [20]}
