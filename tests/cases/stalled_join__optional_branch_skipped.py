"""Assemble a report."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Report(TypedDict, total=False):
    with_charts: bool
    parts: Annotated[list[str], operator.add]
    pdf: str


builder = StateGraph(Report)
builder.add_node("text", lambda s: {"parts": ["text"]})
builder.add_edge(START, "text")
builder.add_node("charts", lambda s: {"parts": ["charts"]})
builder.add_node("assemble", lambda s: {"pdf": "+".join(s["parts"])})
builder.add_conditional_edges(START, lambda s: ["charts"] if s["with_charts"] else [], ["charts"])
builder.add_edge(["text", "charts"], "assemble")
graph = builder.compile()
