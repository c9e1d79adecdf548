"""Rerank documents."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Search(TypedDict, total=False):
    query: str
    documents: list[str]


def best(values):
    return [text.upper() for text in values["documents"] if values["query"] in text]


builder = StateGraph(Search)
builder.add_sequence(
    [
        ("retrieve", lambda s: {"documents": ["barn owl", "robin"]}),
        ("rerank", lambda s: {"documents": best(s)}),
    ]
)
builder.add_edge(START, "retrieve")
graph = builder.compile()
