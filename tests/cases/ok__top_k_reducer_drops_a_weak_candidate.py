"""Top k reducer drops a weak candidate."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def top_two(old, new):
    return sorted(old + new, reverse=True)[:2]


class State(TypedDict):
    best: Annotated[list[int], top_two]


def explore(state: State):
    return {"best": [min(state["best"]) - 3]}


def exploit(state: State):
    return {"best": [max(state["best"]) + 1]}


builder = StateGraph(State)
builder.add_node("explore", explore)
builder.add_node("exploit", exploit)
builder.add_edge(START, "explore")
builder.add_edge("explore", "exploit")
builder.add_edge("exploit", END)
graph = builder.compile()
