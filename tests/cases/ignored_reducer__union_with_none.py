"""Union with none."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph

Notes = Annotated[list[str], operator.add]


class State(TypedDict):
    topic: str
    notes: Notes | None


def research(state: State):
    return {"notes": ["facts on " + state["topic"]]}


def review(state: State):
    return {"notes": ["checked"]}


builder = StateGraph(State)
builder.add_node("research", research)
builder.add_node("review", review)
builder.add_edge(START, "research")
builder.add_edge("research", "review")
builder.add_edge("review", END)
graph = builder.compile()
