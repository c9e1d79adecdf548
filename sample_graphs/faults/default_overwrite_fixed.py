"""Default overwrite (fixed)

`tidy_name` returns a copy of the state with one change. Watch the quantity stay at 6.
"""

from dataclasses import dataclass, replace

from langgraph.graph import END, START, StateGraph


@dataclass
class Order:
    product: str = ""
    quantity: int = 1
    label: str = ""


def tidy_name(state: Order):
    return replace(state, product=state.product.title())


def print_label(state: Order):
    return {"label": f"{state.quantity} × {state.product}"}


builder = StateGraph(Order)
builder.add_sequence([tidy_name, print_label])
builder.add_edge(START, "tidy_name")
builder.add_edge("print_label", END)
graph = builder.compile()

INPUT = {"product": "green tea", "quantity": 6}
