"""Model json lacks a state named key."""

import json
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    answer: str
    score: int


def grade(state: State):
    verdict = json.loads('{"rating": 4}')
    return {"score": verdict["score"] + len(state["answer"])}


builder = StateGraph(State)
builder.add_node("grade", grade)
builder.add_edge(START, "grade")
builder.add_edge("grade", END)
graph = builder.compile()
