"""A three-step counter

Three nodes each add one to `count`. Watch each node read the value that the one before it wrote, and
replace it: 0, 1, 2, 3.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    count: int


def add_one(state: State):
    return {"count": state["count"] + 1}


builder = StateGraph(State)
builder.add_node("first", add_one)
builder.add_node("second", add_one)
builder.add_node("third", add_one)
builder.add_edge(START, "first")
builder.add_edge("first", "second")
builder.add_edge("second", "third")
builder.add_edge("third", END)
graph = builder.compile()

INPUT = {"count": 0}
