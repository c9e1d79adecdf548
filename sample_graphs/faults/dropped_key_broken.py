"""Dropped key (broken)

`price` returns `totl`, which the state does not have. Watch LangGraph discard it without a word, so the
receipt says 0.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    prices: list[int]
    total: int
    receipt: str


def price(state: State):
    return {"totl": sum(state["prices"])}


def print_receipt(state: State):
    return {"receipt": f"To pay: {state['total']}"}


builder = StateGraph(State)
builder.add_sequence([price, print_receipt])
builder.add_edge(START, "price")
builder.add_edge("print_receipt", END)
graph = builder.compile()

INPUT = {"prices": [12, 30], "total": 0}
