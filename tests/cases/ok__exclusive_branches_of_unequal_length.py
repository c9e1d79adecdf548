"""Exclusive branches of unequal length."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    context: str
    answer: str


def route(state: State):
    return "web" if "today" in state["question"] else "retrieve"


def web(state: State):
    return {"context": "news"}


def retrieve(state: State):
    return {"context": "archive"}


def rerank(state: State):
    return {"context": state["context"].title()}


def generate(state: State):
    return {"answer": state["context"]}


builder = StateGraph(State)
builder.add_node("web", web)
builder.add_node("retrieve", retrieve)
builder.add_node("generate", generate)
builder.add_node("rerank", rerank)
builder.add_conditional_edges(START, route, ["web", "retrieve"])
builder.add_edge("web", "generate")
builder.add_edge("generate", END)
builder.add_edge("retrieve", "rerank")
builder.add_edge("rerank", "generate")
graph = builder.compile()
