"""Spread in a grader."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    steps: Annotated[list[str], operator.add]
    relevant: bool


def retrieve(state: State):
    return {"steps": ["retrieve"]}


def grade(state: State):
    return {**state, "relevant": len(state["question"]) > 2}


def generate(state: State):
    return {"steps": ["generate"]}


builder = StateGraph(State)
builder.add_node("retrieve", retrieve)
builder.add_node("grade", grade)
builder.add_node("generate", generate)
builder.add_edge(START, "retrieve")
builder.add_edge("retrieve", "grade")
builder.add_edge("grade", "generate")
builder.add_edge("generate", END)
graph = builder.compile()
