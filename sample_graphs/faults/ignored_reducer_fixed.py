"""Ignored reducer (fixed)

`Annotated` is outermost, so LangGraph finds the reducer. Watch `stops` keep both entries.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    parcel: str
    stops: Annotated[list[str], operator.add]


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
