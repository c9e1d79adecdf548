"""Sample twice."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Lab(TypedDict, total=False):
    round: int
    readings: Annotated[list[str], operator.add]
    count: int


builder = StateGraph(Lab)
builder.add_sequence(
    [
        ("start", lambda s: {"round": s["round"] + 1}),
        ("heat", lambda s: None),
        ("hot", lambda s: {"readings": ["hot"]}),
    ]
)
builder.add_edge(START, "start")
builder.add_node("cold", lambda s: {"readings": ["cold"]})
builder.add_node("log", lambda s: {"count": len(s["readings"])})
builder.add_edge("start", "cold")
builder.add_edge(["hot", "cold"], "log")
builder.add_conditional_edges("log", lambda s: "start" if s["round"] < 2 else END)
graph = builder.compile()
