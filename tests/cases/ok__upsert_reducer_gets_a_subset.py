"""Upsert reducer gets a subset."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def upsert(old, new):
    return list({t["id"]: t for t in [*old, *new]}.values())


class State(TypedDict):
    tasks: Annotated[list[dict], upsert]


def work(state: State):
    return {"tasks": [{**t, "done": True} for t in state["tasks"] if not t["done"]]}


builder = StateGraph(State)
builder.add_node("work", work)
builder.add_edge(START, "work")
builder.add_edge("work", END)
graph = builder.compile()
