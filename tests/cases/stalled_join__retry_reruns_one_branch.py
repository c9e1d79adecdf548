"""Retry reruns one branch."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    version: int
    picture: str
    page: str
    approved: bool


def text(state: State):
    return {"version": state["version"] + 1}


def image(state: State):
    return {"picture": "cat"}


def merge(state: State):
    return {"page": f"v{state['version']} {state['picture']}"}


def route(state: State):
    return "publish" if state["version"] > 1 else "text"


def publish(state: State):
    return {"approved": True}


builder = StateGraph(State)
builder.add_node("text", text)
builder.add_node("image", image)
builder.add_node("merge", merge)
builder.add_node("publish", publish)
builder.add_edge(START, "text")
builder.add_edge(START, "image")
builder.add_edge(["text", "image"], "merge")
builder.add_conditional_edges("merge", route, ["text", "publish"])
builder.add_edge("publish", END)
graph = builder.compile()
