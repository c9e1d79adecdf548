"""Leaked mutation (broken)

`find_fastest` sorts the state's own list in place. Watch `laps` change though no node writes it, so the
wrong lap is reported as the last.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    laps: list[int]
    fastest: int
    report: str


def find_fastest(state: State):
    laps = state["laps"]
    laps.sort()
    return {"fastest": laps[0]}


def report(state: State):
    return {"report": f"Fastest lap {state['fastest']} s, last lap {state['laps'][-1]} s"}


builder = StateGraph(State)
builder.add_sequence([find_fastest, report])
builder.add_edge(START, "find_fastest")
builder.add_edge("report", END)
graph = builder.compile()

INPUT = {"laps": [74, 68, 71]}
