"""Update and route as a pair."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    answer: str
    grounded: bool


def grade(state: State):
    update = {"grounded": state["answer"] == "yes"}
    return update, "publish"


def publish(state: State):
    return {"answer": state["answer"] + "."}


builder = StateGraph(State)
builder.add_node("grade", grade)
builder.add_node("publish", publish)
builder.add_edge(START, "grade")
builder.add_edge("grade", "publish")
builder.add_edge("publish", END)
graph = builder.compile()
