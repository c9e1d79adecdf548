"""Plan read only through json dumps."""

import json
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    goal: str
    plan: list[str]


def ask_model(prompt):
    return ["take the train"] if "fly" in prompt else ["fly", "taxi"]


def planner(state: State):
    return {"plan": ask_model(state["goal"])}


def replanner(state: State):
    return {"plan": ask_model(json.dumps(state))}


builder = StateGraph(State)
builder.add_node("planner", planner)
builder.add_node("replanner", replanner)
builder.add_edge(START, "planner")
builder.add_edge("planner", "replanner")
builder.add_edge("replanner", END)
graph = builder.compile()
