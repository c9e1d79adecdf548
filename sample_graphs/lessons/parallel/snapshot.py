"""A swap"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    a: int
    b: int


def set_a(state: State):
    return {"a": state["b"]}


def set_b(state: State):
    return {"b": state["a"]}


builder = StateGraph(State)
builder.add_node(set_a)
builder.add_node(set_b)
builder.add_edge(START, "set_a")
builder.add_edge(START, "set_b")
builder.add_edge("set_a", END)
builder.add_edge("set_b", END)
graph = builder.compile()

INPUT = {"a": 1, "b": 2}
