"""Measure a document."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from langgraph.graph import START, StateGraph


@dataclass
class Document:
    body: str

    @cached_property
    def words(self):
        return self.body.split()


class Library(TypedDict, total=False):
    text: str
    document: Document
    length: int
    first: str


builder = StateGraph(Library)
builder.add_sequence(
    [
        ("load", lambda s: {"document": Document(s["text"])}),
        ("measure", lambda s: {"length": len(s["document"].words)}),
        ("peek", lambda s: {"first": s["document"].words[0]}),
    ]
)
builder.add_edge(START, "load")
graph = builder.compile()
