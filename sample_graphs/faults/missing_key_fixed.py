"""Missing key (fixed)

`work_out_tax` runs first. Watch `tax` appear before `add_up` reads it.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    net: float
    tax: float
    gross: float


def work_out_tax(state: State):
    return {"tax": state["net"] * 0.2}


def add_up(state: State):
    return {"gross": state["net"] + state["tax"]}


builder = StateGraph(State)
builder.add_sequence([work_out_tax, add_up])
builder.add_edge(START, "work_out_tax")
builder.add_edge("add_up", END)
graph = builder.compile()

INPUT = {"net": 50}
