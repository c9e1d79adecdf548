"""Inspect a car."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Inspection(TypedDict, total=False):
    defects: list[str]


class Garage(TypedDict, total=False):
    car: str
    defects: Annotated[list[str], operator.add]


inner = StateGraph(Inspection)
inner.add_sequence(
    [
        ("check_brakes", lambda s: {"defects": ["worn pads"]}),
        ("check_tyres", lambda s: {"defects": ["low pressure"]}),
    ]
)
inner.add_edge(START, "check_brakes")
builder = StateGraph(Garage)
builder.add_node("inspect", inner.compile())
builder.add_edge(START, "inspect")
graph = builder.compile()
