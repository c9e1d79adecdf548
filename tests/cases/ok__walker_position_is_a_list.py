"""Walker position is a list."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    position: list[int]
    moves: int
    home: list[int]


def walk(state: State):
    x, y = state["position"]
    return {"position": [x + 1, y + 2], "moves": state["moves"] - 1}


def route(state: State):
    return "walk" if state["moves"] else "settle"


def settle(state: State):
    return {"home": state["position"]}


builder = StateGraph(State)
builder.add_node("walk", walk)
builder.add_node("settle", settle)
builder.add_edge(START, "walk")
builder.add_conditional_edges("walk", route, ["walk", "settle"])
builder.add_edge("settle", END)
graph = builder.compile()
