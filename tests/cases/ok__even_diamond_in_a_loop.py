"""Refine in rounds."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Work(TypedDict, total=False):
    round: int
    ideas: Annotated[list[str], operator.add]
    merged: int


builder = StateGraph(Work)
builder.add_node("start", lambda s: {"round": s["round"] + 1})
builder.add_edge(START, "start")
builder.add_node("merge", lambda s: {"merged": len(s["ideas"])})
for side in ("left", "right"):
    builder.add_node(side, lambda s, side=side: {"ideas": [f"{side} {s['round']}"]})
    builder.add_edge("start", side)
    builder.add_edge(side, "merge")
builder.add_conditional_edges("merge", lambda s: "start" if s["round"] < 2 else END)
graph = builder.compile()
