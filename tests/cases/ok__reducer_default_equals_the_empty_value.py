"""Count visits."""

import operator
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import START, StateGraph


@dataclass
class Visits:
    page: str = "index"
    count: Annotated[int, operator.add] = 0
    trail: Annotated[list[str], operator.add] = field(default_factory=list)


builder = StateGraph(Visits)
builder.add_node("visit", lambda s: {"count": 1, "trail": [f"{s.page} #{s.count}"]})
builder.add_edge(START, "visit")
graph = builder.compile()
