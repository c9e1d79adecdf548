"""Sends beside a router that picks nothing."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Send


class State(TypedDict):
    items: list[str]
    done: Annotated[list[str], operator.add]
    note: str


def dispatch(state: State):
    return Command(goto=[Send("work", {"item": i}) for i in state["items"]])


def when_empty(state: State):
    return [] if state["items"] else ["report_empty"]


def work(state: dict):
    return {"done": [state["item"]]}


def report_empty(state: State):
    return {"note": "nothing to do"}


builder = StateGraph(State)
builder.add_node("dispatch", dispatch)
builder.add_node("report_empty", report_empty)
builder.add_node("work", work)
builder.add_edge(START, "dispatch")
builder.add_conditional_edges("dispatch", when_empty, ["report_empty"])
builder.add_edge("work", END)
builder.add_edge("report_empty", END)
graph = builder.compile()
