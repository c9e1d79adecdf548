"""Delivery"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    weight: int
    shipping: int
    total: int


def weigh(state: State):
    return {"weight": state["weight"] + 1}


def post(state: State):
    cost = state["weight"] * 2
    return {"shiping": cost}


def charge(state: State):
    return {"total": 20 + state.get("shipping", 0)}


builder = StateGraph(State)
builder.add_sequence([weigh, post, charge])
builder.add_edge(START, "weigh")
builder.add_edge("charge", END)
graph = builder.compile()

INPUT = {"weight": 2}
