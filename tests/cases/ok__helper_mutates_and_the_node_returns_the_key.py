"""Check stock."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Order(TypedDict, total=False):
    wanted: int
    stock: int
    status: str


def flag_shortage(order):
    if order["wanted"] > order["stock"]:
        order["status"] = "short"


def check(state: Order):
    flag_shortage(state)
    return {"status": state["status"]}


builder = StateGraph(Order)
builder.add_node(check)
builder.add_edge(START, "check")
graph = builder.compile()
