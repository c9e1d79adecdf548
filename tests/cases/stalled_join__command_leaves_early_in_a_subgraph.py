"""Pack a hamper."""

import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Hamper(TypedDict, total=False):
    cheese_in_stock: bool
    items: Annotated[list[str], operator.add]
    wrapped: bool


def check_stock(state: Hamper) -> Command[Literal["add_cheese", "__end__"]]:
    return Command(goto="add_cheese" if state["cheese_in_stock"] else END)


inner = StateGraph(Hamper)
inner.add_node(check_stock)
inner.add_edge(START, "check_stock")
inner.add_node("add_cheese", lambda s: {"items": ["cheese"]})
inner.add_node("add_wine", lambda s: {"items": ["wine"]})
inner.add_node("wrap", lambda s: {"wrapped": True})
inner.add_edge(START, "add_wine")
inner.add_edge(["add_cheese", "add_wine"], "wrap")
builder = StateGraph(Hamper)
builder.add_node("hamper", inner.compile())
builder.add_edge(START, "hamper")
graph = builder.compile()
