"""Typed dict top k then key error."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    top_k: int = 2
    documents: list[str]


CORPUS = ["green tea", "black tea", "white tea"]


def retrieve(state: State):
    return {"documents": [d for d in CORPUS if state["question"] in d][: state["top_k"]]}


builder = StateGraph(State)
builder.add_node("retrieve", retrieve)
builder.add_edge(START, "retrieve")
builder.add_edge("retrieve", END)
graph = builder.compile()
