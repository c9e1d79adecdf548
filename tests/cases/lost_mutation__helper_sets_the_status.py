"""Check stock."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Order(TypedDict, total=False):
    wanted: int
    stock: int
    status: str
    checked: bool
    reply: str


def flag_shortage(order):
    if order["wanted"] > order["stock"]:
        order["status"] = "short"


def check(state: Order):
    flag_shortage(state)
    return {"checked": True}


builder = StateGraph(Order)
builder.add_sequence([check, ("answer", lambda s: {"reply": "Order is " + s["status"]})])
builder.add_edge(START, "check")
graph = builder.compile()
