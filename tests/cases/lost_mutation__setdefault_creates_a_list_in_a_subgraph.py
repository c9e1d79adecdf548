"""Lint a title."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Page(TypedDict, total=False):
    title: str
    hints: list[str]
    linted: bool
    clean: bool


def check_case(state: Page):
    if not state["title"].istitle():
        state.setdefault("hints", []).append("use title case")
    return {"linted": True}


inner = StateGraph(Page)
inner.add_node(check_case)
inner.add_edge(START, "check_case")
builder = StateGraph(Page)
builder.add_sequence([("lint", inner.compile()), ("decide", lambda s: {"clean": not s.get("hints")})])
builder.add_edge(START, "lint")
graph = builder.compile()
