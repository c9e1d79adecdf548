"""Placeholder input is filled."""

from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    topic: str
    outline: list[str]
    meta: dict[str, Any]
    draft: str
    score: float
    error: str | None


def plan(state: State):
    return {**state, "outline": ["intro", state["topic"]], "meta": {"model": "small"}}


def write(state: State):
    return {**state, "draft": " ".join(state["outline"]), "meta": {**state["meta"], "words": 2}, "score": 1}


builder = StateGraph(State)
builder.add_node("plan", plan)
builder.add_node("write", write)
builder.add_edge(START, "plan")
builder.add_edge("plan", "write")
builder.add_edge("write", END)
graph = builder.compile()
