"""A race"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    laps: list
    best: int
    last: int


def find_best(state: State):
    laps = state["laps"]
    laps.sort()
    return {"best": laps[0]}


def find_last(state: State):
    return {"last": state["laps"][-1]}


builder = StateGraph(State)
builder.add_sequence([find_best, find_last])
builder.add_edge(START, "find_best")
builder.add_edge("find_last", END)
graph = builder.compile()

INPUT = {"laps": [74, 68, 71]}
