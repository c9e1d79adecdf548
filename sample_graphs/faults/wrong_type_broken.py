"""Wrong type (broken)

`quantity` is declared `int`, but `parse` writes the text "3". Watch doubling it give "33".
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    line: str
    quantity: int
    label: str


def parse(state: State):
    return {"quantity": state["line"].split()[0]}


def double(state: State):
    return {"label": f"A double batch needs {state['quantity'] * 2}"}


builder = StateGraph(State)
builder.add_sequence([parse, double])
builder.add_edge(START, "parse")
builder.add_edge("double", END)
graph = builder.compile()

INPUT = {"line": "3 eggs"}
