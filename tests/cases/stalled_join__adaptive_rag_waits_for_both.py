"""Adaptive rag waits for both."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    context: str
    answer: str


def route(state: State):
    return "web" if "today" in state["question"] else "index"


def web(state: State):
    return {"context": "news"}


def index(state: State):
    return {"context": "archive"}


def generate(state: State):
    return {"answer": state["context"]}


builder = StateGraph(State)
builder.add_node("web", web)
builder.add_node("index", index)
builder.add_node("generate", generate)
builder.add_conditional_edges(START, route, ["web", "index"])
builder.add_edge(["web", "index"], "generate")
builder.add_edge("generate", END)
graph = builder.compile()
