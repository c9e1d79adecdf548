"""Start a run."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Run(TypedDict, total=False):
    topic: str
    notes: Annotated[list[str], operator.add]
    cost: Annotated[int, operator.add]


builder = StateGraph(Run)
builder.add_sequence(
    [("start", lambda s: {"notes": [], "cost": 0}), ("work", lambda s: {"notes": [s["topic"]], "cost": 3})]
)
builder.add_edge(START, "start")
graph = builder.compile()
