"""Deep copied order is returned."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Line(BaseModel):
    sku: str
    price: float


class Order(BaseModel):
    lines: list[Line]


class State(BaseModel):
    order: Order
    total: float = 0


def discount(state: State):
    order = state.order.model_copy(deep=True)
    for line in order.lines:
        line.price *= 0.5
    return {"order": order}


def total(state: State):
    return {"total": sum(line.price for line in state.order.lines)}


builder = StateGraph(State)
builder.add_node("discount", discount)
builder.add_node("total", total)
builder.add_edge(START, "discount")
builder.add_edge("discount", "total")
builder.add_edge("total", END)
graph = builder.compile()
