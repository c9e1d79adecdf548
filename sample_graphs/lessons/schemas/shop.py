"""A narrow way in and out"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class In(TypedDict):
    cost: int


class Out(TypedDict):
    price: int


class State(In, Out):
    margin: int


def quote(state: State):
    margin = state.get("margin", 5)
    price = state["cost"] + margin
    return {"margin": margin, "price": price}


builder = StateGraph(State, input_schema=In, output_schema=Out)
builder.add_node(quote)
builder.add_edge(START, "quote")
builder.add_edge("quote", END)
graph = builder.compile()

INPUT = {"cost": 20, "margin": 0}
