"""First pass catches its key error."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    topic: str
    critique: str
    draft: str


def write(state: State):
    try:
        return {"draft": state["topic"] + " with " + state["critique"]}
    except KeyError:
        return {"draft": state["topic"]}


def route(state: State):
    return END if "critique" in state else "review"


def review(state: State):
    return {"critique": "detail"}


builder = StateGraph(State)
builder.add_node("write", write)
builder.add_node("review", review)
builder.add_edge(START, "write")
builder.add_conditional_edges("write", route, ["review", END])
builder.add_edge("review", "write")
graph = builder.compile()
