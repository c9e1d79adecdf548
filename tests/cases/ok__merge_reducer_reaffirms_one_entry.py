"""Merge reducer reaffirms one entry."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    health: Annotated[dict[str, str], operator.or_]
    changed: bool


def ping(service):
    return "up" if service in {"db", "api"} else "down"


def check_db(state: State):
    status = ping("db")
    return {"health": {"db": status}, "changed": state["health"].get("db") != status}


builder = StateGraph(State)
builder.add_node("check_db", check_db)
builder.add_edge(START, "check_db")
builder.add_edge("check_db", END)
graph = builder.compile()
