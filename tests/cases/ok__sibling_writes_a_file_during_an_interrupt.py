"""Archive while asking."""

import tempfile
from pathlib import Path
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

FOLDER = tempfile.TemporaryDirectory()


class Post(TypedDict, total=False):
    text: str
    archived: int
    approved: bool


def archive(state: Post):
    return {"archived": Path(FOLDER.name, "post.txt").write_text(state["text"])}


def ask(state: Post):
    print("Waiting for approval of", state["text"])
    return {"approved": bool(interrupt("Publish?"))}


builder = StateGraph(Post)
builder.add_node(archive)
builder.add_edge(START, "archive")
builder.add_node(ask)
builder.add_edge(START, "ask")
graph = builder.compile(checkpointer=InMemorySaver())
