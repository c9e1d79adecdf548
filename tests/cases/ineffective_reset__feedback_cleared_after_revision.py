"""Feedback cleared after revision."""

import operator
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import END, START, StateGraph


@dataclass
class State:
    draft: str
    feedback: Annotated[list[str], operator.add] = field(default_factory=list)
    open_points: int = 0


def critique(state: State):
    return {"feedback": ["add a title", "cite"]}


def revise(state: State):
    update = {"draft": state.draft + " [" + "; ".join(state.feedback) + "]"}
    update["feedback"] = []
    return update


def publish(state: State):
    return {"open_points": len(state.feedback)}


builder = StateGraph(State)
builder.add_node("critique", critique)
builder.add_node("revise", revise)
builder.add_node("publish", publish)
builder.add_edge(START, "critique")
builder.add_edge("critique", "revise")
builder.add_edge("revise", "publish")
builder.add_edge("publish", END)
graph = builder.compile()
