"""Two writes to a plain key"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    hits: list
    total: int


def web(state: State):
    return {"hits": ["blog"]}


def books(state: State):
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
