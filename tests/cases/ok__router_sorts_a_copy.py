"""Pick the cheapest."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Offers(TypedDict, total=False):
    offers: list[int]
    bought: bool


def choose(state: Offers):
    offers = [*state["offers"]]
    offers.sort()
    return "buy" if offers.pop(0) < 4 else END


builder = StateGraph(Offers)
builder.add_node("buy", lambda s: {"bought": True})
builder.add_conditional_edges(START, choose)
graph = builder.compile()
