"""Ping some hosts."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Fleet(TypedDict, total=False):
    text: str
    hosts: list[str]
    up: Annotated[list[str], operator.add]


builder = StateGraph(Fleet)
builder.add_node("parse", lambda s: {"hosts": s["text"].split()})
builder.add_edge(START, "parse")
builder.add_node("ping", lambda job: {"up": [job["host"]]})
builder.add_conditional_edges("parse", lambda s: [Send("ping_host", {"host": h}) for h in s["hosts"]])
graph = builder.compile()
