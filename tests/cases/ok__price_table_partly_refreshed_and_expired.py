from typing import TypedDict

from langgraph.graph import START, StateGraph


class Catalog(TypedDict):
    prices: dict[str, float]


def expire(state: Catalog):
    prices = state["prices"].copy()
    for sku in list(prices)[::3]:
        del prices[sku]
    return {"prices": prices}


def refresh(state: Catalog):
    return {"prices": state["prices"] | {"sku1": 9, "sku2": 3.25} | {f"new{i}": 1.0 for i in range(10)}}


graph = StateGraph(Catalog).add_sequence([expire, refresh]).add_edge(START, "expire").compile()
