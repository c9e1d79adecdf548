"""A greeting

The smallest graph: one node reads `name` and returns `greeting`. Watch `name` stay in the state,
though the node does not return it.
"""

from typing import NotRequired, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    name: str
    greeting: NotRequired[str]


def greet(state: State):
    return {"greeting": f"Hello, {state['name']}!"}


builder = StateGraph(State)
builder.add_node(greet)
builder.add_edge(START, "greet")
builder.add_edge("greet", END)
graph = builder.compile()

INPUT = {"name": "Ada"}
