"""Wrong type (fixed)

`parse` converts the text to an `int`. Watch doubling it give 6.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    line: str
    quantity: int
    label: str


def parse(state: State):
    return {"quantity": int(state["line"].split()[0])}


def double(state: State):
    return {"label": f"A double batch needs {state['quantity'] * 2}"}


builder = StateGraph(State)
builder.add_sequence([parse, double])
builder.add_edge(START, "parse")
builder.add_edge("double", END)
graph = builder.compile()

INPUT = {"line": "3 eggs"}
