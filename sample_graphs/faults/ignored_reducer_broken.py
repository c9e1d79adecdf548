"""Ignored reducer (broken)

`| None` wraps the annotation, and LangGraph does not look inside it for the reducer. Watch the second
stop replace the first.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    parcel: str
    stops: Annotated[list[str], operator.add] | None


def collect(state: State):
    return {"stops": [f"{state['parcel']} collected"]}


def deliver(state: State):
    return {"stops": [f"{state['parcel']} delivered"]}


builder = StateGraph(State)
builder.add_sequence([collect, deliver])
builder.add_edge(START, "collect")
builder.add_edge("deliver", END)
graph = builder.compile()

INPUT = {"parcel": "P-7"}
