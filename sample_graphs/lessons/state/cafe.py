"""An order at a café"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    drink: str
    price: int
    receipt: str


def add_tip(state: State):
    return {"price": state["price"] + 1}


def bill(state: State):
    return {"receipt": f"Pay {state['price']}"}


builder = StateGraph(State)
builder.add_sequence([add_tip, bill])
builder.add_edge(START, "add_tip")
builder.add_edge("bill", END)
graph = builder.compile()

INPUT = {"drink": "tea", "price": 4}
