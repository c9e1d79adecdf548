"""A slow search and a quick one"""

import operator
import time
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    hits: Annotated[list, operator.add]
    total: int


def web(state: State):
    return {"hits": ["blog"]}


def books(state: State):
    time.sleep(0.05)
    return {"hits": ["atlas"]}


def count(state: State):
    return {"total": len(state["hits"])}


builder = StateGraph(State)
builder.add_node(web)
builder.add_node(books)
builder.add_node(count)
builder.add_edge(START, "web")
builder.add_edge(START, "books")
builder.add_edge(["web", "books"], "count")
builder.add_edge("count", END)
graph = builder.compile()

INPUT = {"hits": []}
