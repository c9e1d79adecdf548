"""Leaked mutation (fixed)

`find_fastest` sorts a copy. Watch `laps` keep its order.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    laps: list[int]
    fastest: int
    report: str


def find_fastest(state: State):
    laps = sorted(state["laps"])
    return {"fastest": laps[0]}


def report(state: State):
    return {"report": f"Fastest lap {state['fastest']} s, last lap {state['laps'][-1]} s"}


builder = StateGraph(State)
builder.add_sequence([find_fastest, report])
builder.add_edge(START, "find_fastest")
builder.add_edge("report", END)
graph = builder.compile()

INPUT = {"laps": [74, 68, 71]}
