"""Peek at the next job."""

import heapq
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Jobs(TypedDict, total=False):
    priorities: list[int]
    most_urgent: int
    waiting: int


builder = StateGraph(Jobs)
builder.add_sequence(
    [
        ("peek", lambda s: {"most_urgent": heapq.heappop(s["priorities"])}),
        ("count", lambda s: {"waiting": len(s["priorities"])}),
    ]
)
builder.add_edge(START, "peek")
graph = builder.compile()
