"""Unknown route (fixed)

The router returns the node's real name. Watch `alert` run.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    fahrenheit: float
    celsius: float
    message: str


def convert(state: State):
    return {"celsius": (state["fahrenheit"] - 32) * 5 / 9}


def route(state: State):
    return "alert" if state["celsius"] > 8 else END


def alert(state: State):
    return {"message": f"The fridge is at {state['celsius']:.0f} °C."}


builder = StateGraph(State)
builder.add_node(convert)
builder.add_node(alert)
builder.add_edge(START, "convert")
builder.add_conditional_edges("convert", route)
builder.add_edge("alert", END)
graph = builder.compile()

INPUT = {"fahrenheit": 59}
