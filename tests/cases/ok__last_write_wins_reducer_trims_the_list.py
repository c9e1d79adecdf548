from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def take_latest(_, new):
    return new


class Funnel(TypedDict):
    candidates: Annotated[list[int], take_latest]


g = StateGraph(Funnel)
g.add_node("evens", lambda s: {"candidates": s["candidates"][::2]})
g.add_node("head", lambda s: {"candidates": s["candidates"][:20]})
graph = g.add_edge(START, "evens").add_edge("evens", "head").compile()
