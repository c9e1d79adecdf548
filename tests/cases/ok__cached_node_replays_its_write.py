"""Look up a rate twice."""

import operator
from typing import Annotated, TypedDict

from langgraph.cache.memory import InMemoryCache
from langgraph.graph import END, START, StateGraph
from langgraph.types import CachePolicy


class Currency(TypedDict):
    currency: str


class Rates(Currency, total=False):
    passes: int
    rates: Annotated[list[float], operator.add]


def look_up(state: Currency):
    return {"rates": [1.1 if state["currency"] == "EUR" else 1.0]}


builder = StateGraph(Rates)
builder.add_node(look_up, cache_policy=CachePolicy())
builder.add_node("count", lambda s: {"passes": s["passes"] + 1})
builder.add_edge(START, "look_up")
builder.add_edge("look_up", "count")
builder.add_conditional_edges("count", lambda s: "look_up" if s["passes"] < 2 else END)
graph = builder.compile(cache=InMemoryCache())
