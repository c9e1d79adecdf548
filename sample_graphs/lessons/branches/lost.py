"""A route to nowhere"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    size: int
    note: str


def halve(state: State):
    return {"size": state["size"] // 2}


def route(state: State):
    too_big = state["size"] > 10
    return "halve" if too_big else "Report"


def report(state: State):
    return {"note": f"Down to {state['size']}"}


builder = StateGraph(State)
builder.add_node(halve)
builder.add_node(report)
builder.add_edge(START, "halve")
builder.add_conditional_edges("halve", route)
builder.add_edge("report", END)
graph = builder.compile()

INPUT = {"size": 12}
