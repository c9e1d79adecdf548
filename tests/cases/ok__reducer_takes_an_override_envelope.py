"""Reducer takes an override envelope."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def override_reducer(old, new):
    if isinstance(new, dict) and new.get("type") == "override":
        return new["value"]
    return old + new


class State(TypedDict):
    notes: Annotated[list[str], override_reducer]


def extend(state: State):
    return {"notes": ["c"]}


def compress(state: State):
    return {"notes": {"type": "override", "value": state["notes"][-1:]}}


builder = StateGraph(State)
builder.add_node("extend", extend)
builder.add_node("compress", compress)
builder.add_edge(START, "extend")
builder.add_edge("extend", "compress")
builder.add_edge("compress", END)
graph = builder.compile()
