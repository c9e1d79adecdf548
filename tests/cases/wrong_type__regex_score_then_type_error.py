"""Regex score then type error."""

import re
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    draft: str
    score: int


def judge(state: State):
    reply = f"Score: {len(state['draft'])}/10"
    return {"score": re.search(r"\d+", reply).group()}


def route(state: State):
    return END if state["score"] >= 7 else "improve"


def improve(state: State):
    return {"draft": state["draft"] + "!"}


builder = StateGraph(State)
builder.add_node("judge", judge)
builder.add_node("improve", improve)
builder.add_edge(START, "judge")
builder.add_conditional_edges("judge", route, ["improve", END])
builder.add_edge("improve", "judge")
graph = builder.compile()
