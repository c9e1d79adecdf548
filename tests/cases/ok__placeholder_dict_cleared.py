"""Log a user out."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Site(TypedDict, total=False):
    session: dict[str, str]
    signed_in: bool


builder = StateGraph(Site)
builder.add_node("log_out", lambda s: {"session": {}, "signed_in": False})
builder.add_edge(START, "log_out")
graph = builder.compile()
