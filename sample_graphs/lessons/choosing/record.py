"""The best throw"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    best: Annotated[int, operator.add]


def throw_far(state: State):
    return {"best": 9}


def throw_short(state: State):
    return {"best": 4}


builder = StateGraph(State)
builder.add_sequence([throw_far, throw_short])
builder.add_edge(START, "throw_far")
builder.add_edge("throw_short", END)
graph = builder.compile()

INPUT = {"best": 6}
