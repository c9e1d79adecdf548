"""Beam search replaces its frontier."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    frontier: list[str]
    depth: int

    def children(self):
        return (path + step for path in self.frontier for step in "ab")


def expand(state: State):
    return {"frontier": list(state.children()), "depth": state.depth + 1}


def prune(state: State):
    return {"frontier": sorted(state.frontier, reverse=True)[:2]}


def route(state: State):
    return "expand" if state.depth < 3 else END


builder = StateGraph(State)
builder.add_node("expand", expand)
builder.add_node("prune", prune)
builder.add_edge(START, "expand")
builder.add_edge("expand", "prune")
builder.add_conditional_edges("prune", route, ["expand", END])
graph = builder.compile()
