"""A list with and without a reducer

Every node returns the same list for two keys. Watch `latest`, which has no reducer, get replaced,
while `history` grows through `operator.add`.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    latest: list[str]
    history: Annotated[list[str], operator.add]


def wash(state: State):
    items = [f"washed {item}" for item in state["latest"]]
    return {"latest": items, "history": items}


def chop(state: State):
    items = [item.replace("washed", "chopped") for item in state["latest"]]
    return {"latest": items, "history": items}


def roast(state: State):
    items = [item.replace("chopped", "roasted") for item in state["latest"]]
    return {"latest": items, "history": items}


builder = StateGraph(State)
builder.add_sequence([wash, chop, roast])
builder.add_edge(START, "wash")
builder.add_edge("roast", END)
graph = builder.compile()

INPUT = {"latest": ["carrots"], "history": ["carrots"]}
