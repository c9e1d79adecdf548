"""Collect alerts."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Health(TypedDict, total=False):
    host: str
    alerts: Annotated[list[str], operator.add, "one entry for each failed check"]


builder = StateGraph(Health)
builder.add_sequence(
    [
        ("check_disk", lambda s: {"alerts": ["disk full"]}),
        ("check_memory", lambda s: {"alerts": ["low memory"]}),
    ]
)
builder.add_edge(START, "check_disk")
graph = builder.compile()
