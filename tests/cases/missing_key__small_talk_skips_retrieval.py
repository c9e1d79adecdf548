"""Small talk skips retrieval."""

import operator
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    documents: list[str]
    answer: str


def route(state: State):
    return "retrieve" if "?" in state["question"] else "generate"


def retrieve(state: State):
    return {"documents": ["doc"]}


def generate(state: State):
    question, documents = operator.itemgetter("question", "documents")(state)
    return {"answer": question + str(documents)}


builder = StateGraph(State)
builder.add_node("retrieve", retrieve)
builder.add_node("generate", generate)
builder.add_conditional_edges(START, route, ["retrieve", "generate"])
builder.add_edge("retrieve", "generate")
builder.add_edge("generate", END)
graph = builder.compile()
