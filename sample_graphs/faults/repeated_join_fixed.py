"""Repeated join (fixed)

One list-form edge makes `serve` wait for both branches. Watch it run once.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    ready: Annotated[list[str], operator.add]
    served: Annotated[list[str], operator.add]


builder = StateGraph(State)
builder.add_node("toast", lambda state: {"ready": ["toast"]})
builder.add_node("boil", lambda state: {"ready": ["water"]})
builder.add_node("brew", lambda state: {"ready": ["tea"]})
builder.add_node("serve", lambda state: {"served": [", ".join(state["ready"])]})
builder.add_edge(START, "toast")
builder.add_edge(START, "boil")
builder.add_edge("boil", "brew")
builder.add_edge(["toast", "brew"], "serve")
builder.add_edge("serve", END)
graph = builder.compile()

INPUT = {"ready": ["juice"]}
