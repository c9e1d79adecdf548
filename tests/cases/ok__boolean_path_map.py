"""Boolean path map."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    score: int
    verdict: str


def improve(state: State):
    return {"score": state["score"] + 3}


def good(state: State) -> bool:
    return state["score"] > 7


def accept(state: State):
    return {"verdict": "accepted"}


builder = StateGraph(State)
builder.add_node(improve)
builder.add_node(accept)
builder.add_edge(START, "improve")
builder.add_conditional_edges("improve", good, {True: "accept", False: "improve"})
graph = builder.compile()
