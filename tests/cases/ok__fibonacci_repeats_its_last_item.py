"""Extend a series."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Series(TypedDict):
    series: Annotated[list[int], operator.add]


builder = StateGraph(Series)
builder.add_node("extend", lambda s: {"series": [s["series"][-1] + s["series"][-2]]})
builder.add_edge(START, "extend")
builder.add_conditional_edges("extend", lambda s: "extend" if len(s["series"]) < 6 else END)
graph = builder.compile()
