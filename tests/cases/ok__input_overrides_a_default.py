"""Input overrides a default."""

import operator
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import END, START, StateGraph


@dataclass
class State:
    top_k: int = 3
    sources: list[str] = field(default_factory=lambda: ["web", "news"])
    prefix: str = "hit"
    hits: Annotated[list[str], operator.add] = field(default_factory=list)


def search(state: State):
    return {"hits": [f"{state.prefix}:{s}" for s in state.sources][: state.top_k]}


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_edge(START, "search")
builder.add_edge("search", END)
graph = builder.compile()
