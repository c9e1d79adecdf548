"""Print a path."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Walk(TypedDict, total=False):
    path: list[str]
    shown: str
    depth: int


def show(state: Walk):
    state["path"].append("notes")
    shown = "/".join(state["path"])
    state["path"].pop()
    return {"shown": shown}


builder = StateGraph(Walk)
builder.add_sequence([show, ("measure", lambda s: {"depth": len(s["path"])})])
builder.add_edge(START, "show")
graph = builder.compile()
