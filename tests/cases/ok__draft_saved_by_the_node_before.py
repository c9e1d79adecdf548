"""Draft saved by the node before."""

import tempfile
from pathlib import Path
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt


class State(TypedDict):
    text: str
    path: str
    verdict: str


def save(state: State):
    path = Path(tempfile.gettempdir()) / "heldout_draft.txt"
    path.write_text(state["text"])
    return {"path": str(path)}


def review(state: State):
    with open(state["path"]) as file:
        return {"verdict": interrupt(file.read())}


builder = StateGraph(State)
builder.add_node("save", save)
builder.add_node("review", review)
builder.add_edge(START, "save")
builder.add_edge("save", "review")
builder.add_edge("review", END)
graph = builder.compile(checkpointer=InMemorySaver())
