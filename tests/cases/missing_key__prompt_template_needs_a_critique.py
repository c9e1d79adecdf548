"""Prompt template needs a critique."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph

PROMPT = "Write on {topic}. Address: {critique}"


class State(TypedDict):
    topic: str
    essay: str
    critique: str


def draft(state: State):
    return {"essay": PROMPT.format(**state)}


def reflect(state: State):
    return {"critique": "longer than " + state["essay"]}


builder = StateGraph(State)
builder.add_node("draft", draft)
builder.add_node("reflect", reflect)
builder.add_edge(START, "draft")
builder.add_edge("draft", "reflect")
builder.add_edge("reflect", END)
graph = builder.compile()
