"""Missing key (broken)

`add_up` reads `tax` one step before `work_out_tax` writes it. Watch the run fail with a `KeyError`.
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
builder.add_sequence([add_up, work_out_tax])
builder.add_edge(START, "add_up")
builder.add_edge("work_out_tax", END)
graph = builder.compile()

INPUT = {"net": 50}
