"""Spend a budget."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Budget(TypedDict):
    spent: Annotated[int, operator.add]
    price: int


def buy(state: Budget):
    if state["spent"] > 100:
        return {}
    return {"spent": state["price"]}


builder = StateGraph(Budget)
builder.add_node(buy)
builder.add_edge(START, "buy")
graph = builder.compile()
