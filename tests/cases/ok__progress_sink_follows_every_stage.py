"""Progress sink follows every stage."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    stage: str
    sent: Annotated[list[str], operator.add]


def extract(state: State):
    return {"stage": "extracted"}


def transform(state: State):
    return {"stage": "transformed"}


def load(state: State):
    return {"stage": "loaded"}


def notify(state: State):
    return {"sent": [state["stage"]]}


builder = StateGraph(State)
builder.add_node("extract", extract)
builder.add_node("transform", transform)
builder.add_node("load", load)
builder.add_node("notify", notify)
builder.add_edge(START, "extract")
builder.add_edge("extract", "transform")
builder.add_edge("transform", "load")
builder.add_edge("load", "notify")
builder.add_edge("notify", END)
builder.add_edge("extract", "notify")
builder.add_edge("transform", "notify")
graph = builder.compile()
