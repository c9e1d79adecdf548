"""Number some tickets."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph

SEEN = {}


class Desk(TypedDict, total=False):
    left: int
    tickets: Annotated[list[int], operator.add]


class Dispenser:
    def __init__(self):
        self.state = {"issued": 0}

    def __call__(self, desk: Desk):
        self.state["issued"] += 1
        SEEN[desk["left"]] = True
        return {"tickets": [self.state["issued"]], "left": desk["left"] - 1}


builder = StateGraph(Desk)
builder.add_node("issue", Dispenser())
builder.add_edge(START, "issue")
builder.add_conditional_edges("issue", lambda s: "issue" if s["left"] else END)
graph = builder.compile()
