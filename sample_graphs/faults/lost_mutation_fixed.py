"""Lost mutation (fixed)

`add_bonus` returns the new score. Watch `score` go from 40 to 50.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    score: int
    bonus_given: bool
    result: str


def add_bonus(state: State):
    return {"score": state["score"] + 10, "bonus_given": True}


def grade(state: State):
    return {"result": "pass" if state["score"] >= 50 else "fail"}


builder = StateGraph(State)
builder.add_sequence([add_bonus, grade])
builder.add_edge(START, "add_bonus")
builder.add_edge("grade", END)
graph = builder.compile()

INPUT = {"score": 40}
