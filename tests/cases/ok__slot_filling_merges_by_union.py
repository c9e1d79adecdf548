"""Slot filling merges by union."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    utterance: str
    slots: dict[str, str | int]
    missing: list[str]


def gaps(slots):
    return [s for s in ("day", "guests", "time") if s not in slots]


def check(state: State):
    return {"missing": gaps(state["slots"])}


def extract(state: State):
    return {"slots": state["slots"] | {"guests": int(state["utterance"].split()[-1])}}


builder = StateGraph(State)
builder.add_node("recheck", check)
builder.add_node("check", check)
builder.add_node("extract", extract)
builder.add_edge(START, "check")
builder.add_edge("check", "extract")
builder.add_edge("extract", "recheck")
builder.add_edge("recheck", END)
graph = builder.compile()
