"""Concurrent write (fixed)

`hits` has a reducer. Watch it merge the two writes of one step.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    query: str
    hits: Annotated[list[str], operator.add]


def search_books(state: State):
    return {"hits": [f"A book on {state['query']}"]}


def search_films(state: State):
    return {"hits": [f"A film about {state['query']}"]}


builder = StateGraph(State)
builder.add_node(search_books)
builder.add_node(search_films)
builder.add_edge(START, "search_books")
builder.add_edge(START, "search_films")
builder.add_edge("search_books", END)
builder.add_edge("search_films", END)
graph = builder.compile()

INPUT = {"query": "whales"}
