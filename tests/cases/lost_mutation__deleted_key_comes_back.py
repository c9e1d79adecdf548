"""Scrub a login."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Login(TypedDict, total=False):
    user: str
    pin: str
    scrubbed: bool
    line: str


def scrub(state: Login):
    del state["pin"]
    return {"scrubbed": True}


builder = StateGraph(Login)
builder.add_sequence([scrub, ("log", lambda s: {"line": f"{s['user']} {s.get('pin', '')}"})])
builder.add_edge(START, "scrub")
graph = builder.compile()
