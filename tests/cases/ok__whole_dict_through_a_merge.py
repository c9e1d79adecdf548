"""Fill in a profile."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Account(TypedDict):
    profile: Annotated[dict[str, str], lambda old, new: {**old, **new}]


builder = StateGraph(Account)
builder.add_node("locate", lambda s: {"profile": {**s["profile"], "city": "London"}})
builder.add_edge(START, "locate")
graph = builder.compile()
