"""Look up a rate."""

from typing import TypedDict

from langgraph.graph import START, StateGraph

RATES = {"DE": 19, "FR": 20}


class Tax(TypedDict, total=False):
    country: str
    rate: int


builder = StateGraph(Tax)
builder.add_node("look_up", lambda s: {"rate": RATES[s["country"]]})
builder.add_edge(START, "look_up")
graph = builder.compile()
