"""Settle a bill."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Bill(TypedDict, total=False):
    due: int
    log: Annotated[list[str], operator.add]


def pay(state: Bill):
    return [
        Command(update={"log": [f"paid {state['due']}"]}),
        Command(update=[("due", 0), ("log", ["closed"])]),
    ]


builder = StateGraph(Bill)
builder.add_node(pay)
builder.add_edge(START, "pay")
graph = builder.compile()
