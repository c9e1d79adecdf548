import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Walk(TypedDict, total=False):
    root: int
    frontier: set[int]
    seen: Annotated[set[int], operator.or_]


def seed(state: Walk):
    return {"frontier": {state["root"]}, "seen": {state["root"]}}


def step(state: Walk):
    found = {c for n in state["frontier"] for c in (2 * n, 2 * n + 1) if c < 64} - state["seen"]
    return {"frontier": found, "seen": found}


g = StateGraph(Walk).add_sequence([seed, step]).add_edge(START, "seed")
graph = g.add_conditional_edges("step", lambda s: "step" if s["frontier"] else END).compile()
