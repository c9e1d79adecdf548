"""An order

A laptop at 999.99 and two mice at 29.99 are checked, priced and confirmed. Watch `log` grow through
its reducer while `status` is replaced, and the route to a warning open because the total is above 500.
"""

import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph

HIGH_VALUE = 500


class Item(TypedDict):
    name: str
    price: float
    quantity: int


class Order(TypedDict, total=False):
    items: list[Item]
    status: str
    total: float
    warnings: Annotated[list[str], operator.add]
    log: Annotated[list[str], operator.add]
    receipt: str


def validate(state: Order):
    if not state["items"]:
        raise ValueError("The order has no items.")
    return {"status": "valid", "log": [f"checked {len(state['items'])} lines"]}


def price(state: Order):
    total = round(sum(item["price"] * item["quantity"] for item in state["items"]), 2)
    return {"status": "priced", "total": total, "log": [f"priced at {total:.2f}"]}


def order_size(state: Order) -> Literal["high value", "normal"]:
    return "high value" if state["total"] > HIGH_VALUE else "normal"


def warn(state: Order):
    return {"warnings": [f"{state['total']:.2f} is above {HIGH_VALUE}"], "log": ["flagged for review"]}


def confirm(state: Order):
    units = sum(item["quantity"] for item in state["items"])
    return {"status": "confirmed", "receipt": f"{units} items, {state['total']:.2f}", "log": ["confirmed"]}


builder = StateGraph(Order)
builder.add_sequence([validate, price])
builder.add_node(warn)
builder.add_node(confirm)
builder.add_edge(START, "validate")
builder.add_conditional_edges("price", order_size, {"high value": "warn", "normal": "confirm"})
builder.add_edge("warn", "confirm")
builder.add_edge("confirm", END)
graph = builder.compile()

INPUT = {
    "items": [
        {"name": "Laptop", "price": 999.99, "quantity": 1},
        {"name": "Mouse", "price": 29.99, "quantity": 2},
    ],
    "status": "new",
}
