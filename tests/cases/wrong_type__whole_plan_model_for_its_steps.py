"""Whole plan model for its steps."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Plan(BaseModel):
    steps: list[str]


class State(TypedDict):
    goal: str
    plan: list[str]
    outline: str


def planner(state: State):
    return {"plan": Plan(steps=["research " + state["goal"], "book"])}


def outline(state: State):
    return {"outline": " / ".join(str(step) for step in state["plan"])}


builder = StateGraph(State)
builder.add_node("planner", planner)
builder.add_node("outline", outline)
builder.add_edge(START, "planner")
builder.add_edge("planner", "outline")
builder.add_edge("outline", END)
graph = builder.compile()
