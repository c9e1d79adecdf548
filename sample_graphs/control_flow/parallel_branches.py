"""Parallel branches

Three searches run in the same step, and `total_up` waits for all of them. Watch their writes to
`costs` merge in the order of the nodes' names.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Trip(TypedDict, total=False):
    nights: int
    costs: Annotated[dict[str, int], operator.or_]
    total: int


def find_flight(state: Trip):
    return {"costs": {"flight": 240}}


def find_hotel(state: Trip):
    return {"costs": {"hotel": 90 * state["nights"]}}


def find_car(state: Trip):
    return {"costs": {"car": 35 * state["nights"]}}


def total_up(state: Trip):
    return {"total": sum(state["costs"].values())}


builder = StateGraph(Trip)
for search in (find_flight, find_hotel, find_car):
    builder.add_node(search)
    builder.add_edge(START, search.__name__)
builder.add_node(total_up)
builder.add_edge(["find_flight", "find_hotel", "find_car"], "total_up")
builder.add_edge("total_up", END)
graph = builder.compile()

INPUT = {"nights": 3}
