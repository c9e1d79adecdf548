"""Structured output dumped."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(TypedDict):
    topic: str
    joke: str
    grade: str
    critique: str


class Verdict(BaseModel):
    grade: str
    feedback: str


def write(state: State):
    return {"joke": "A joke on " + state["topic"]}


def evaluate(state: State):
    return Verdict(grade="flat", feedback="Add a twist").model_dump()


def improve(state: State):
    return {"joke": state["joke"] + state.get("critique", "")}


builder = StateGraph(State)
builder.add_node("write", write)
builder.add_node("evaluate", evaluate)
builder.add_node("improve", improve)
builder.add_edge(START, "write")
builder.add_edge("write", "evaluate")
builder.add_edge("evaluate", "improve")
builder.add_edge("improve", END)
graph = builder.compile()
