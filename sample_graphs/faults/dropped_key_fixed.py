"""Dropped key (fixed)

`price` returns `total`, spelled as in the state. Watch the value reach the receipt.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    prices: list[int]
    total: int
    receipt: str


def price(state: State):
    return {"total": sum(state["prices"])}


def print_receipt(state: State):
    return {"receipt": f"To pay: {state['total']}"}


builder = StateGraph(State)
builder.add_sequence([price, print_receipt])
builder.add_edge(START, "price")
builder.add_edge("print_receipt", END)
graph = builder.compile()

INPUT = {"prices": [12, 30], "total": 0}
