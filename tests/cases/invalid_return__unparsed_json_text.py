"""Unparsed json text."""

import json
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    name: str


async def call_model(text):
    return json.dumps({"name": text})


async def extract(state: State):
    return await call_model(state["text"])


builder = StateGraph(State)
builder.add_node("extract", extract)
builder.add_edge(START, "extract")
builder.add_edge("extract", END)
graph = builder.compile()
