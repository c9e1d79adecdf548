"""A maths chain

Add five, double, then square: 5 → 10 → 20 → 400. Watch `value` get replaced at each step while
`working` keeps every line.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    value: float
    working: Annotated[list[str], operator.add]


def add_five(state: State):
    result = state["value"] + 5
    return {"value": result, "working": [f"{state['value']} + 5 = {result}"]}


def double(state: State):
    result = state["value"] * 2
    return {"value": result, "working": [f"{state['value']} × 2 = {result}"]}


def square(state: State):
    result = state["value"] ** 2
    return {"value": result, "working": [f"{state['value']}² = {result}"]}


builder = StateGraph(State)
builder.add_sequence([add_five, double, square])
builder.add_edge(START, "add_five")
builder.add_edge("square", END)
graph = builder.compile()

INPUT = {"value": 5}
