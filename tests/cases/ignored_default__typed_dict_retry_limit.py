"""Plan retries."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Request(TypedDict, total=False):
    url: str
    max_retries: int = 3
    attempts: int


builder = StateGraph(Request)
builder.add_node("plan", lambda s: {"attempts": 1 + (s.get("max_retries") or 0)})
builder.add_edge(START, "plan")
graph = builder.compile()
