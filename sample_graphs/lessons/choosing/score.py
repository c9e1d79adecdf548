"""Adding numbers"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    score: Annotated[int, operator.add]


def bonus(state: State):
    return {"score": 5}


builder = StateGraph(State)
builder.add_node(bonus)
builder.add_edge(START, "bonus")
builder.add_edge("bonus", END)
graph = builder.compile()

INPUT = {"score": 10}
