"""Price an order."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Total(TypedDict):
    total: int


class Order(Total, total=False):
    units: int
    log: Annotated[list[str], operator.add]


inner = StateGraph(Order, output_schema=Total)
inner.add_node("price", lambda s: {"total": s["units"] * 5 + len(s["log"])})
inner.add_edge(START, "price")
builder = StateGraph(Order)
builder.add_sequence([("pricing", inner.compile()), ("finish", lambda s: {"log": ["priced"]})])
builder.add_edge(START, "pricing")
graph = builder.compile()
