"""Restart a search."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def manage(old, new):
    if new == "clear":
        return []
    return old if new is None else old + new


class Search(TypedDict):
    hits: Annotated[list[str], manage]


builder = StateGraph(Search)
builder.add_sequence(
    [
        ("restart", lambda s: {"hits": "clear"}),
        ("idle", lambda s: {"hits": None}),
        ("find", lambda s: {"hits": ["new"]}),
    ]
)
builder.add_edge(START, "restart")
graph = builder.compile()
