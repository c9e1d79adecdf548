"""A misspelt key"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    price: int


def double(state: State):
    return {"prise": state["price"] * 2}


builder = StateGraph(State)
builder.add_node(double)
builder.add_edge(START, "double")
builder.add_edge("double", END)
graph = builder.compile()

INPUT = {"price": 10}
