"""Enum name for its value."""

from enum import Enum
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Source(Enum):
    WEB = "web"
    INDEX = "index"


class State(TypedDict):
    question: str
    source: Source
    answer: str


def classify(state: State):
    return {"source": Source.WEB if "today" in state["question"] else Source.INDEX}


def route(state: State):
    return state["source"].name


def search(state: State):
    return {"answer": "from the web"}


def retrieve(state: State):
    return {"answer": "from the index"}


builder = StateGraph(State)
builder.add_node("classify", classify)
builder.add_node("search", search)
builder.add_node("retrieve", retrieve)
builder.add_edge(START, "classify")
builder.add_conditional_edges("classify", route, {"web": "search", "index": "retrieve"})
builder.add_edge("search", END)
builder.add_edge("retrieve", END)
graph = builder.compile()
