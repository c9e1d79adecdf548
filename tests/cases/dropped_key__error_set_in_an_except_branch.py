"""Error set in an except branch."""

import json
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    raw: str
    record: dict
    status: str


def parse(state: State):
    try:
        state["record"] = json.loads(state["raw"])
    except ValueError as problem:
        state["error"] = str(problem)
    return state


def finish(state: State):
    return {"status": "failed" if state.get("error") else "loaded"}


builder = StateGraph(State)
builder.add_node("parse", parse)
builder.add_node("finish", finish)
builder.add_edge(START, "parse")
builder.add_edge("parse", "finish")
builder.add_edge("finish", END)
graph = builder.compile()
