"""A coupon that is assigned, not returned"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    price: int
    coupon_used: bool


def use_coupon(state: State):
    state["price"] = state["price"] - 3
    return {"coupon_used": True}


builder = StateGraph(State)
builder.add_node(use_coupon)
builder.add_edge(START, "use_coupon")
builder.add_edge("use_coupon", END)
graph = builder.compile()

INPUT = {"price": 10}
