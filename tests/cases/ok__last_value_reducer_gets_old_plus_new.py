"""Extend a plan."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Plan(TypedDict):
    plan: Annotated[list[str], lambda _, new: new]


builder = StateGraph(Plan)
builder.add_sequence(
    [
        ("extend", lambda s: {"plan": [*s["plan"], "dry", "fold"]}),
        ("advance", lambda s: {"plan": s["plan"][1:]}),
        ("finish", lambda s: {"plan": []}),
    ]
)
builder.add_edge(START, "extend")
graph = builder.compile()
