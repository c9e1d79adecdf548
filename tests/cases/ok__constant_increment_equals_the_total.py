"""Count steps."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Walk(TypedDict, total=False):
    steps: Annotated[int, operator.add]


builder = StateGraph(Walk)
builder.add_sequence(
    [("left", lambda s: {"steps": 1}), ("right", lambda s: {"steps": 1}), ("leap", lambda s: {"steps": 2})]
)
builder.add_edge(START, "left")
graph = builder.compile()
