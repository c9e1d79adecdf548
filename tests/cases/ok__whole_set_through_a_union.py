"""Visit pages."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Crawl(TypedDict, total=False):
    page: str
    seen: Annotated[set[str], operator.or_]


builder = StateGraph(Crawl)
builder.add_sequence(
    [("seed", lambda s: {"seen": {"a"}}), ("visit", lambda s: {"seen": s["seen"] | {s["page"]}})]
)
builder.add_edge(START, "seed")
graph = builder.compile()
