"""Lost mutation (broken)

`add_bonus` assigns to its input and does not return the key. Watch `score` stay at 40 in the next step.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    score: int
    bonus_given: bool
    result: str


def add_bonus(state: State):
    state["score"] += 10
    return {"bonus_given": True}


def grade(state: State):
    return {"result": "pass" if state["score"] >= 50 else "fail"}


builder = StateGraph(State)
builder.add_sequence([add_bonus, grade])
builder.add_edge(START, "add_bonus")
builder.add_edge("grade", END)
graph = builder.compile()

INPUT = {"score": 40}
