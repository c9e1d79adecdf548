"""Small payment needs no approval."""

import tempfile
from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt


class State(TypedDict):
    amount: int
    paid: bool


def pay(state: State):
    if state["amount"] > 100 and not interrupt("Approve?"):
        return {"paid": False}
    with tempfile.TemporaryFile("w") as receipt:
        receipt.write(str(state["amount"]))
    return {"paid": True}


builder = StateGraph(State)
builder.add_node("pay", pay)
builder.add_edge(START, "pay")
builder.add_edge("pay", END)
graph = builder.compile()
