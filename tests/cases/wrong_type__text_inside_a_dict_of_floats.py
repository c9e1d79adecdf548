"""Read a price list."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Menu(TypedDict, total=False):
    line: str
    prices: dict[str, float]


def parse(state: Menu):
    name, _, price = state["line"].partition("=")
    return {"prices": {"water": 0.0, name: price}}


builder = StateGraph(Menu)
builder.add_node(parse)
builder.add_edge(START, "parse")
graph = builder.compile()
